// Answers to single questions, which a course lists for the teacher.

/**
 * One that is not answered yet has no `isCorrect`, and only holds its place: SCORM allows no gaps.
 * @typedef {{id: string, correctResponse: string, response?: string, isCorrect?: boolean}} Interaction
 */

/** One short of SCORM's limit: see `Sender.set`. */
const LONGEST = 254;

/** @param {string} text */
const oneLine = (text) =>
  text
    .replace(/\s+/g, " ")
    .slice(0, LONGEST)
    .replace(/[\ud800-\udbff]$/, "");

/**
 * An identifier holds only ASCII letters and digits, `-` and `_`. One that loses others gains its number, so
 * that no two become the same.
 * @param {string} id
 * @param {number} index
 */
function identifier(id, index) {
  const plain = id.replace(/[^\w-]+/g, "_");
  return (plain === id && id.length <= LONGEST && id ? id : `${index + 1}-${plain}`).slice(0, LONGEST);
}

/**
 * SCORM's names and values, in an order in which they may be set.
 * @param {Interaction[]} interactions
 */
export function interactionValues(interactions) {
  return interactions.flatMap(({ id, correctResponse, response, isCorrect }, index) => {
    const answer = isCorrect !== undefined && {
      type: "fill-in",
      "correct_responses.0.pattern": oneLine(correctResponse),
      ...(response === undefined ? {} : { student_response: oneLine(response) }),
      result: isCorrect ? "correct" : "wrong",
    };
    const fields = Object.entries({ id: identifier(id, index), ...answer });
    return fields.map(([field, value]) => [`cmi.interactions.${index}.${field}`, value]);
  });
}
