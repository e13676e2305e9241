// Marking a class's files, and writing the marks as a CSV file.
import { checkAnswers, classCsv } from "../../engine/lab.js";
import { seemsForOtherSuite } from "../cases/suite.js";
import { explain } from "../say.js";

/** @typedef {import("../view.js").Lab} Lab */
/** @typedef {import("./class-files.js").StudentFile & {summary?: import("../../engine/lab.js").Summary}} Row */

/**
 * @param {import("../../engine/lab.js").Source} source
 * @param {import("./class-files.js").StudentFile} file
 * @returns {Row}
 */
export function markFile(source, file) {
  if (file.text === undefined) return file;
  const { mark, right, count, categories, mistake, wrong } = checkAnswers(source, file.text);
  const hasNoAnswer =
    wrong.filter(({ fault }) => fault === "missing" || fault === "unreadable").length === count;
  const code = hasNoAnswer ? "no_answers" : seemsForOtherSuite(count, wrong) && "other_suite";
  return { ...file, summary: { mark, right, count, categories, mistake }, ...(code && { fault: { code } }) };
}

/**
 * @param {Pick<Lab, "say" | "words">} lab
 * @param {Row[]} rows
 */
export function csvOf(lab, rows) {
  const { say } = lab;
  const categories = rows.find(({ summary }) => summary)?.summary?.categories ?? [];
  return classCsv({
    rows: rows.map(({ name, summary, fault }) => ({
      name,
      summary,
      note: noteOf(lab, { name, summary, fault }),
    })),
    columns: [say("column_file"), say("column_mark"), say("column_right"), say("column_note")],
    categories: categories.map(({ name }) => [name, say(`category_${name}`)]),
  });
}

/**
 * @param {Pick<Lab, "say" | "words">} lab
 * @param {Row} row
 */
export const noteOf = (lab, { fault, summary }) =>
  fault ? explain(lab, fault) : summary?.mistake ? lab.say(summary.mistake) : "";
