// A copy, in the browser, of what the course should have. It repairs a grade that never arrived.
import { fingerprint } from "../../game/store/storage.js";

/**
 * @typedef {object} Progress
 * @property {number} score What the gradebook holds.
 * @property {boolean} isDone
 * @property {string} suspended
 * @property {string} location
 */

/**
 * @typedef {object} Copy
 * @property {1} version
 * @property {Progress} progress
 * @property {string[]} trail Fingerprints of the places that this browser has had or sent in this attempt.
 * @property {boolean} hasFailed The course was known to lack something.
 * @property {boolean} isBegun The course was known to have the attempt.
 */

const LONGEST_TRAIL = 500;

export class Backup {
  /** @type {string[]} */
  #trail = [];
  #key;

  /** @param {string} student Browsers are shared, so each student has a copy of their own. */
  constructor(student) {
    this.#key = `lianliankan-course:${fingerprint(student)}:${location.pathname}`;
  }

  /**
   * What the course has, with whatever it missed put back.
   * @param {Progress} held
   * @param {boolean} isNewAttempt
   * @returns {Progress}
   */
  repair(held, isNewAttempt) {
    const copy = this.#read();
    this.noteSent(held.suspended);
    // A student may start again, and a teacher may delete an attempt.
    if (!copy || (isNewAttempt && copy.isBegun)) return held;
    // A place that this browser never sent comes from another device, and is the newer.
    const isBehind = copy.trail.includes(fingerprint(held.suspended));
    if (!isBehind && !copy.hasFailed) return held;
    return {
      ...(isBehind ? copy.progress : held),
      score: Math.max(held.score, copy.progress.score),
      isDone: held.isDone || copy.progress.isDone,
    };
  }

  /** @param {string} suspended */
  noteSent(suspended) {
    const mark = fingerprint(suspended);
    this.#trail = [...this.#trail.filter((other) => other !== mark), mark].slice(-LONGEST_TRAIL);
  }

  /**
   * Returns whether the browser took it.
   * @param {Omit<Copy, "version" | "trail">} copy
   */
  write(copy) {
    try {
      localStorage.setItem(this.#key, JSON.stringify({ version: 1, ...copy, trail: this.#trail }));
      return true;
    } catch {
      return false;
    }
  }

  /** @returns {Copy | undefined} */
  #read() {
    try {
      const copy = JSON.parse(localStorage.getItem(this.#key) ?? "");
      const { score, suspended, location } = copy.progress;
      const hasTexts = [suspended, location, ...copy.trail].every((text) => typeof text === "string");
      return copy.version === 1 && hasTexts && score >= 0 && score <= 100 ? copy : undefined;
    } catch {
      // The course's own record stands.
      return undefined;
    }
  }
}
