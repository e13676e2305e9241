// One session with a SCORM 1.2 learning management system.

/**
 * @typedef {Record<"LMSInitialize" | "LMSGetValue" | "LMSCommit" | "LMSFinish", (argument: string) => unknown>
 *   & {LMSSetValue(name: string, value: string): unknown}} Api
 */

export const SUSPEND_LIMIT = 4096;

/** A commit may block on the network, so moves share one. */
const COMMIT_DELAY_MS = 3000;

/**
 * @param {Window | null} start
 * @returns {Api | undefined}
 */
function findAbove(start) {
  for (let frame = start; frame; frame = frame.parent === frame ? null : frame.parent) {
    try {
      const { API } = /** @type {{API?: Api}} */ (frame);
      if (API?.LMSInitialize) return API;
    } catch {
      // A frame of another origin; the course may still be above it.
    }
  }
}

/** @param {unknown} answer */
const succeeded = (answer) => String(answer) === "true";

export class Course {
  commitTimer = 0;
  isFinished = false;
  /** Whether the system refused the last commit, or a value before it. */
  hasFailed = false;
  wasRefused = false;
  onCommit = () => {};
  beforeFinish = () => {};
  /** @type {Map<string, string>} */
  sent = new Map();

  /** Starts the session, if there is a system to talk to. */
  static open() {
    const api = findAbove(window) ?? findAbove(window.opener ?? top?.opener);
    return api && succeeded(api.LMSInitialize("")) ? new Course(api) : undefined;
  }

  /** @param {Api} api */
  constructor(api) {
    this.api = api;
    this.suspended = this.get("cmi.suspend_data");
    this.score = Number(this.get("cmi.core.score.raw")) || 0;
    this.isComplete = ["completed", "passed"].includes(this.get("cmi.core.lesson_status"));
    addEventListener("pagehide", () => this.finish());
    if (this.isComplete) return;
    // Moodle records a session that ends with no status as completed.
    this.set("cmi.core.lesson_status", "incomplete");
    this.set("cmi.core.exit", "suspend");
    this.commit();
  }

  /** @param {string} name */
  get(name) {
    return String(this.api.LMSGetValue(name) ?? "");
  }

  /**
   * @param {string} name
   * @param {string | number} value
   */
  set(name, value) {
    const text = String(value);
    if (this.isFinished || this.sent.get(name) === text) return;
    if (succeeded(this.api.LMSSetValue(name, text))) this.sent.set(name, text);
    else this.wasRefused = true;
    this.commitTimer ||= setTimeout(() => this.commit(), COMMIT_DELAY_MS);
  }

  /** @param {string} text */
  suspend(text) {
    this.set("cmi.suspend_data", text);
  }

  /** @param {number} score From 0 to 100, which completes the lesson. The best one stands. */
  report(score) {
    this.score = Math.max(this.score, score);
    this.set("cmi.core.score.min", 0);
    this.set("cmi.core.score.max", 100);
    this.set("cmi.core.score.raw", this.score);
    if (score < 100 || this.isComplete) return;
    this.isComplete = true;
    this.set("cmi.core.lesson_status", "completed");
    this.set("cmi.core.exit", "");
    this.commit();
  }

  commit() {
    if (this.isFinished) return;
    const seconds = Math.floor(performance.now() / 1000);
    const parts = [seconds / 3600, (seconds / 60) % 60, seconds % 60];
    this.set("cmi.core.session_time", parts.map((part) => `${Math.floor(part)}`.padStart(2, "0")).join(":"));
    clearTimeout(this.commitTimer);
    this.commitTimer = 0;
    this.hasFailed = !succeeded(this.api.LMSCommit("")) || this.wasRefused;
    this.wasRefused = false;
    this.onCommit();
  }

  finish() {
    if (this.isFinished) return;
    this.beforeFinish();
    this.commit();
    this.isFinished = true;
    this.api.LMSFinish("");
  }
}
