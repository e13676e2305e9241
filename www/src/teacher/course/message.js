/** @typedef {import("../../ui/words/catalogues.js").Key<"course">} Phrase */
/** @typedef {{phrases: Phrase[], values?: {score: number, grade: number}, isWarning?: boolean, action?: {label: Phrase, run(): void}}} Message */

/**
 * What the student most needs to know.
 * @param {import("./course.js").Course | undefined} course
 * @param {Message | undefined} notice The activity's own.
 * @returns {Message}
 */
export function messageFor(course, notice) {
  if (course?.mode === "attempt" && (course.hasFailed || !navigator.onLine)) {
    const cause = navigator.onLine ? "notSaved" : "offline";
    return {
      ...notice,
      phrases: [cause, course.hasBackup ? "stayOrReturn" : "stay"],
      isWarning: true,
    };
  }
  if (notice?.action) return notice;
  const values = course && { score: course.score, grade: course.grade };
  return { phrases: [scoreLine(course), ...(notice?.phrases ?? [])], values };
}

/**
 * @param {Message} message
 * @param {import("../../ui/words/words.js").Words} words
 */
export const textOf = ({ phrases, values }, words) =>
  words.join(...phrases.map((phrase) => words.from("course")(phrase, values)));

/**
 * @param {import("./course.js").Course | undefined} course
 * @returns {Phrase}
 */
function scoreLine(course) {
  if (!course) return "noCourse";
  const { mode, score, grade } = course;
  if (mode === "preview") return "preview";
  if (mode === "review") return "score_review";
  return score < grade ? "score_replaced" : "score_plain";
}
