import { SCORES, WORDS } from "./phrases.js";

/** @typedef {import("./phrases.js").Phrase} Phrase */
/** @typedef {{phrases: Phrase[], isWarning?: boolean, action?: {label: Phrase, run(): void}}} Message */

/**
 * What the student most needs to know.
 * @param {import("./course.js").Course | undefined} course
 * @param {Message | undefined} notice The activity's own.
 * @returns {Message}
 */
export function messageFor(course, notice) {
  if (course?.mode === "attempt" && (course.hasFailed || !navigator.onLine)) {
    const cause = navigator.onLine ? WORDS.notSaved : WORDS.offline;
    return {
      ...notice,
      phrases: [cause, course.hasBackup ? WORDS.stayOrReturn : WORDS.stay],
      isWarning: true,
    };
  }
  return notice?.action ? notice : { phrases: [scoreLine(course), ...(notice?.phrases ?? [])] };
}

/** @param {import("./course.js").Course | undefined} course */
function scoreLine(course) {
  if (!course) return WORDS.noCourse;
  const { mode, score, grade } = course;
  if (mode === "preview") return WORDS.preview;
  return SCORES[mode === "review" ? "review" : score < grade ? "replaced" : "plain"](score, grade);
}
