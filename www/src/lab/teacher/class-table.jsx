// A class's marks, as a table.
import { useLayoutEffect, useState } from "preact/hooks";
import { Button } from "../../ui/buttons.jsx";
import { inSlices } from "../cases/suite.js";
import { Downloads } from "../downloads.jsx";
import { Action, Result } from "../parts.jsx";
import { allMistakes } from "../state.js";
import { csvOf, markFile, noteOf } from "./class-marks.js";

/** @typedef {import("../view.js").Lab} Lab */
/** @typedef {import("./class-marks.js").Row} Row */

/**
 * The rows that have been marked so far.
 * @param {Lab["state"]["students"]} students
 * @param {import("../cases/suite.js").Suite} suite
 */
function useRows(students, { source, isReady }) {
  const [marked, setMarked] = useState({ students, source, rows: /** @type {Row[]} */ ([]) });
  useLayoutEffect(() => {
    if (!isReady || students.length === 0) return undefined;
    /** @type {Row[]} */
    const rows = [];
    const work = () => rows.push(markFile(source, students[rows.length])) === students.length;
    return inSlices(work, () => setMarked({ students, source, rows: [...rows] }));
  }, [students, source, isReady]);
  return marked.students === students && marked.source === source ? marked.rows : [];
}

/** @param {{lab: Lab, suite: import("../cases/suite.js").Suite}} props */
export function ClassTable({ lab, suite }) {
  const { state, say, change } = lab;
  const { students } = state;
  const rows = useRows(students, suite);
  const isDone = rows.length === students.length;
  const summaries = rows.flatMap(({ summary }) => summary ?? []);
  const mean = summaries.reduce((sum, { mark }) => sum + mark, 0) / summaries.length;
  const categories = summaries[0]?.categories ?? [];
  const common = allMistakes().flatMap((mistake) => {
    const count = summaries.filter((summary) => summary.mistake === mistake).length;
    return count > 0 ? [{ mistake, count }] : [];
  });
  const isShown = students.length > 0;
  return (
    <>
      <Result cause={isShown && isDone && students} below={240}>
        {isShown && isDone && (
          <>
            <p class="lab-total">
              {summaries.length > 0
                ? say("class_summary", {
                    count: summaries.length,
                    mean: mean.toFixed(1),
                    perfect: summaries.filter(({ mark }) => mark === 100).length,
                  })
                : say("class_none")}
            </p>
            {summaries.length < rows.length && (
              <p>{say("class_unmarked", { count: rows.length - summaries.length })}</p>
            )}
            {common.length > 0 && (
              <p>
                {say("class_mistakes", {
                  mistakes: common
                    .sort((a, b) => b.count - a.count)
                    .map(({ mistake, count }) => `${say(mistake)} ×${count}`)
                    .join(" · "),
                })}
              </p>
            )}
          </>
        )}
      </Result>
      {isShown && (
        <>
          {!isDone && <progress max={students.length} value={rows.length} aria-label={say("marking")} />}
          <Downloads
            enabled={isDone}
            offers={[{ label: say("download_csv"), write: () => [[say("csv_name"), csvOf(lab, rows)]] }]}
          />
          {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it */}
          <section class="lab-table" tabIndex={0} aria-label={say("class_marks")}>
            <table>
              <thead>
                <tr>
                  <th scope="col">{say("column_file")}</th>
                  <th scope="col">{say("column_mark")}</th>
                  {categories.map(({ name, count }) => (
                    <th key={name} scope="col" title={say(`category_${name}_is`)}>
                      {say(`category_${name}`)} <small>{count}</small>
                    </th>
                  ))}
                  <th scope="col">{say("column_note")}</th>
                </tr>
              </thead>
              <tbody>
                {isDone &&
                  rows.map((row) => (
                    <ClassRow key={row.name} lab={lab} row={row} columns={categories.length} />
                  ))}
              </tbody>
            </table>
          </section>
          <Action onClick={() => change({ students: [] })}>{say("clear_class")}</Action>
        </>
      )}
    </>
  );
}

/** @param {{lab: Lab, row: Row, columns: number}} props */
function ClassRow({ lab, row, columns }) {
  const { name, text, summary } = row;
  // Looking at a student's answers is no attempt to report to the host page.
  const open = () =>
    lab.change({ answers: text, student: name, check: "told", shownCase: 0, tab: "cases", fault: null });
  return (
    <tr>
      <th scope="row">
        {summary ? (
          <Button class="" onClick={open}>
            {name}
          </Button>
        ) : (
          name
        )}
      </th>
      {summary ? (
        <>
          <td data-tone={summary.mark === 100 ? "good" : undefined}>
            <b>{summary.mark}</b>
          </td>
          {summary.categories.map(({ name, right, count }) => (
            <td key={name} data-tone={right < count ? "bad" : undefined}>
              {right}
            </td>
          ))}
        </>
      ) : (
        <td colSpan={columns + 1} />
      )}
      <td>{noteOf(lab, row)}</td>
    </tr>
  );
}
