// One student's attempt in a course: what counts, and what is kept of it.
import { EXIT, LEAST_SCORE, LOCATION, MOST_SCORE, SCORE, STATUS, SUSPENDED } from "./api.js";
import { Backup } from "./backup.js";
import { interactionValues } from "./interactions.js";
import { Sender } from "./sender.js";

/**
 * @typedef {object} Report
 * @property {number} score From 0 to 100. The best one stands.
 * @property {boolean} isDone
 * @property {string} [place] To resume from. Without it, the stored one stays.
 * @property {import("./interactions.js").Interaction[]} [interactions] All of them so far, in a lasting order.
 */

/** One short of SCORM's limit: see `Sender.set`. */
export const LONGEST_SUSPENDED = 4095;

/**
 * What follows an activity's id in a stored text, if it is that activity's.
 * @param {string} id
 * @param {string} text
 */
const valueFor = (id, text) => (text.startsWith(`${id} `) ? text.slice(id.length + 1) : undefined);

export class Course {
  /** The best score in this activity. The gradebook may hold a better one, from an activity that it replaced. */
  score = 0;
  /** Whether the browser has a copy of the progress. */
  hasBackup = false;
  onChange = () => {};
  /** Called when the page may be about to go. */
  beforeLeaving = () => {};

  #id = "";
  #sender;
  #backup;
  #progress;
  #isNewAttempt;

  /** @param {import("./api.js").Api} api */
  constructor(api) {
    const sender = new Sender(api);
    this.#sender = sender;
    const status = sender.get(STATUS);
    const mode = sender.get("cmi.core.lesson_mode");
    const isPreview = mode === "browse" || sender.get("cmi.core.credit") === "no-credit";
    /** @type {"attempt" | "preview" | "review"} Only an attempt is recorded. */
    this.mode = mode === "review" ? "review" : isPreview ? "preview" : "attempt";
    this.#isNewAttempt = ["", "not attempted", "browsed"].includes(status);
    /** What the course had at the launch. @type {import("./backup.js").Progress} */
    this.held = {
      score: Number(sender.get(SCORE)) || 0,
      isDone: ["completed", "passed"].includes(status),
      suspended: sender.get(SUSPENDED).trimEnd(),
      location: sender.get(LOCATION).trimEnd(),
    };
    this.student = `${sender.get("cmi.core.student_id")} ${sender.get("cmi.core.student_name")}`;
    this.#backup = new Backup(this.student);
    this.#progress = { ...this.held };
    this.#followPage();

    // Moodle reopens a completed attempt for review, and its last score may be the very thing that was lost.
    if (this.mode !== "preview") this.#progress = { ...this.#backup.repair(this.held, this.#isNewAttempt) };
    // Moodle records a session that ends with no status as completed.
    else if (this.#isNewAttempt) sender.set(STATUS, "browsed");
    sender.onChange = () => {
      this.#backup.noteSent(this.#progress.suspended);
      this.#keep();
    };
    if (this.mode !== "preview") this.#send();
    sender.commit();
  }

  get grade() {
    return this.#progress.score;
  }

  get hasFailed() {
    return this.#sender.hasFailed;
  }

  /**
   * Names the activity, and gives its stored place.
   * @param {string} id Without spaces. It changes when the teacher changes the activity.
   * @param {string[]} [others] Those of its other editions.
   */
  begin(id, others = []) {
    this.#id = id;
    const { score, suspended, location } = this.#progress;
    const from = others.find((other) => valueFor(other, suspended)) ?? id;
    const place = valueFor(from, suspended);
    const isReplaced = suspended !== "" && place === undefined;
    this.score = isReplaced ? 0 : Number(valueFor(from, location) ?? score) || 0;
    return { place, from, placeLimit: LONGEST_SUSPENDED - id.length - 1 };
  }

  /** @param {Report} report */
  report({ score, isDone, place, interactions = [] }) {
    this.score = Math.max(this.score, score);
    if (this.mode !== "attempt") return this.onChange();
    const progress = this.#progress;
    const finishes = isDone && !progress.isDone;
    progress.score = Math.max(progress.score, score);
    progress.isDone ||= isDone;
    if (place !== undefined) progress.suspended = `${this.#id} ${place}`;
    if (progress.location || this.score < progress.score) progress.location = `${this.#id} ${this.score}`;
    this.#send();
    for (const [name, value] of interactionValues(interactions)) this.#sender.set(name, value);
    if (finishes) this.#sender.commit();
    else this.#keep();
  }

  #send() {
    const sender = this.#sender;
    const { held } = this;
    const { score, isDone, suspended, location } = this.#progress;
    // A student who has only looked has no score, which is not a score of 0.
    if (score > held.score || (isDone && !held.isDone)) {
      sender.set(LEAST_SCORE, "0");
      sender.set(MOST_SCORE, "100");
      sender.set(SCORE, String(score));
    }
    if (this.mode === "review") return;
    if (!held.isDone) {
      sender.set(STATUS, isDone ? "completed" : "incomplete");
      sender.set(EXIT, isDone ? "" : "suspend");
    }
    if (suspended) sender.set(SUSPENDED, suspended);
    if (location) sender.set(LOCATION, location);
  }

  #keep() {
    const { hasFailed, hasDelivered } = this.#sender;
    const isBegun = hasDelivered || !this.#isNewAttempt;
    if (this.mode !== "preview")
      this.hasBackup = this.#backup.write({ progress: this.#progress, hasFailed, isBegun });
    this.onChange();
  }

  #followPage() {
    const sender = this.#sender;
    addEventListener("online", () => sender.commit());
    addEventListener("offline", () => this.onChange());
    addEventListener("pageshow", ({ persisted }) => persisted && sender.resume());
    addEventListener("pagehide", ({ persisted }) => {
      this.beforeLeaving();
      // A persisted page may come back with Back, and a finished session takes nothing more.
      if (persisted) sender.commit();
      else sender.finish();
    });
    document.addEventListener("visibilitychange", () => {
      this.beforeLeaving();
      sender.commit();
    });
  }
}
