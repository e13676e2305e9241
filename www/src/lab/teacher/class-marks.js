// A class's table in words, and as a CSV file.
import { explain, tellNote } from "../say.js";

/** @typedef {import("../view.js").Lab} Lab */
/** @typedef {import("../../engine/lab.js").Row} Row */
/** @typedef {Pick<Lab, "say" | "words"> & {state: Pick<Lab["state"], "students" | "removed">}} Teacher */

/** The categories that the suite has. @param {Row[]} rows */
export const categoriesOf = (rows) => rows.find(({ summary }) => summary)?.summary?.categories ?? [];

/**
 * @param {Teacher} lab
 * @param {import("../../engine/lab.js").Class} marked
 */
export function csvOf(lab, marked) {
  const { say, state } = lab;
  const { rows } = marked.table(state.removed);
  const categories = categoriesOf(rows).map(({ name }) => say(`category_${name}`));
  const heads = [
    say("column_student"),
    say("column_mark"),
    say("column_right"),
    ...categories,
    say("column_note"),
  ];
  return marked.csv(
    state.removed,
    heads,
    rows.map((row) => noteOf(lab, row)),
  );
}

/**
 * @param {Teacher} lab
 * @param {Row} row
 */
export function noteOf(lab, { file, summary, notes }) {
  const fault = file !== null && lab.state.students[file].fault;
  const told = notes.map((note) => tellNote(lab.say, note));
  return [fault && explain(lab, fault), ...told, summary?.mistake && lab.say(summary.mistake)]
    .filter(Boolean)
    .join(" ");
}
