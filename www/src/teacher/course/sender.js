// Gets values to the course, and does not take its word that they arrived.
//
// Moodle marks a value as sent before sending it, answers "true" even when offline, and afterwards sends only
// what has changed. So a lost value is sent again by committing a near value first, and then the real one.
import { EXIT, LEAST_SCORE, MOST_SCORE, SCORE, STATUS, succeeded } from "./api.js";

/** A commit may block on the network, so moves share one. */
const COMMIT_DELAY_MS = 3000;
const FIRST_RETRY_MS = 5000;
const LONGEST_RETRY_MS = 60_000;
const REACH_MS = 10_000;
const NOT_INITIALIZED = "301";

/**
 * A legal value that differs from the real one, and does the least harm if it is the last to arrive.
 * @param {string} name
 * @param {string} value
 */
function nearValue(name, value) {
  if (name === SCORE || name === MOST_SCORE) return String(Math.abs(Number(value) - 1));
  if (name === LEAST_SCORE) return value;
  if (name === STATUS) return value === "incomplete" ? "browsed" : "incomplete";
  if (name === EXIT) return value ? "" : "suspend";
  if (name.endsWith(".result")) return "neutral";
  if (name.endsWith(".type")) return "performance";
  return name.endsWith(".id") ? `${value}_` : `${value} `;
}

export class Sender {
  /** Whether the course is known to lack something. */
  hasFailed = false;
  /** Whether anything is known to have arrived. */
  hasDelivered = false;
  /** Called before a commit, and once its outcome is known. */
  onChange = () => {};

  /** @type {Map<string, string>} */
  #values = new Map();
  /** Names whose latest value is not known to have arrived. @type {Set<string>} */
  #inDoubt = new Set();
  #api;
  #wasRefused = false;
  #isFinished = false;
  #canProbe = false;
  #commits = 0;
  #timer = 0;
  #retryMs = FIRST_RETRY_MS;

  /** @param {import("./api.js").Api} api */
  constructor(api) {
    this.#api = api;
  }

  /** @param {string} name */
  get(name) {
    return String(this.#api.LMSGetValue(name) ?? "");
  }

  /**
   * @param {string} name
   * @param {string} value One letter short of the name's limit, to leave room for a near value.
   */
  set(name, value) {
    if (this.#isFinished || this.#values.get(name) === value) return;
    this.#values.set(name, value);
    this.#inDoubt.add(name);
    this.#put(name, value);
    this.#timer ||= setTimeout(() => this.commit(), COMMIT_DELAY_MS);
  }

  async commit() {
    if (this.#isFinished) return;
    clearTimeout(this.#timer);
    this.#timer = 0;
    const number = ++this.#commits;
    const sent = new Map([...this.#values].filter(([name]) => this.#inDoubt.has(name)));
    const isAccepted = this.#send();
    this.onChange();
    if (!(isAccepted && navigator.onLine && (await this.#canReachHost()))) return this.#fail(sent.keys());
    // A later commit tells more, whichever way it goes.
    if (number !== this.#commits) return;
    for (const [name, value] of sent) if (this.#values.get(name) === value) this.#inDoubt.delete(name);
    this.hasFailed = false;
    this.hasDelivered = true;
    this.#retryMs = FIRST_RETRY_MS;
    this.onChange();
  }

  /** For a page that Back has brought out of the browser's cache. Its last commit was never confirmed. */
  resume() {
    this.get(STATUS);
    if (String(this.#api.LMSGetLastError()) === NOT_INITIALIZED) this.#api.LMSInitialize("");
    this.hasFailed ||= this.#inDoubt.size > 0;
    this.commit();
  }

  finish() {
    if (this.#isFinished) return;
    this.commit();
    this.#isFinished = true;
    this.#api.LMSFinish("");
  }

  /** Whether the course claims to have taken everything. */
  #send() {
    if (this.hasFailed && navigator.onLine) {
      const lost = [...this.#values].filter(([name]) => this.#inDoubt.has(name));
      for (const [name, value] of lost) this.#api.LMSSetValue(name, nearValue(name, value));
      this.#tryCommit();
      this.#wasRefused = false;
      for (const [name, value] of lost) this.#put(name, value);
    }
    this.#api.LMSSetValue("cmi.core.session_time", timeSpan(performance.now()));
    return this.#tryCommit() && !this.#wasRefused;
  }

  /**
   * @param {string} name
   * @param {string} value
   */
  #put(name, value) {
    // Interactions are optional in SCORM 1.2: a course that refuses them still has the grade.
    const isTaken = succeeded(this.#api.LMSSetValue(name, value)) || name.startsWith("cmi.interactions.");
    this.#wasRefused ||= !isTaken;
  }

  #tryCommit() {
    try {
      return succeeded(this.#api.LMSCommit(""));
    } catch {
      // Some courses let the error of their request escape.
      return false;
    }
  }

  /**
   * A browser may think that it is online when nothing gets through, so this asks for the package's own page.
   * Where that has never worked, as in an app that plays packages from disk, it proves nothing.
   */
  async #canReachHost() {
    const isReached = await new Promise((resolve) => {
      const limit = setTimeout(resolve, REACH_MS, false);
      fetch(location.href, { method: "HEAD", cache: "no-store" })
        .then(({ status }) => resolve(status < 500))
        .catch(() => resolve(false))
        .finally(() => clearTimeout(limit));
    });
    this.#canProbe ||= isReached;
    return isReached || !this.#canProbe;
  }

  /** @param {Iterable<string>} names A later commit may have been confirmed meanwhile, but did not carry these. */
  #fail(names) {
    // Leaving the page cuts short the request that would have confirmed the last commit.
    if (this.#isFinished) return;
    for (const name of names) this.#inDoubt.add(name);
    this.hasFailed = true;
    this.#timer ||= setTimeout(() => this.commit(), this.#retryMs);
    this.#retryMs = Math.min(2 * this.#retryMs, LONGEST_RETRY_MS);
    this.onChange();
  }
}

/** @param {number} milliseconds */
function timeSpan(milliseconds) {
  const seconds = milliseconds / 1000;
  const parts = [seconds / 3600, (seconds / 60) % 60, seconds % 60];
  return parts.map((part) => `${Math.floor(part)}`.padStart(2, "0")).join(":");
}
