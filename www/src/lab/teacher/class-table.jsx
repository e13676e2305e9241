// A class's marks, as a table.
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { Class } from "../../engine/lab.js";
import { Button, IconButton } from "../../ui/buttons.jsx";
import { inSlices } from "../cases/suite.js";
import { Downloads } from "../downloads.jsx";
import { Action, Result } from "../parts.jsx";
import { categoriesOf, csvOf, noteOf } from "./class-marks.js";

/** @typedef {import("../view.js").Lab} Lab */
/** @typedef {import("../../engine/lab.js").Row} Row */
/** @typedef {import("../../engine/lab.js").Table} Table */

/**
 * How many files have been marked so far, and the class once all have.
 * @param {Lab["state"]["students"]} students
 * @param {import("../cases/suite.js").Suite} suite
 * @returns {{done: number, marked?: Class}}
 */
function useMarking(students, { source, isReady }) {
  const [last, setLast] = useState({ students, source, progress: { done: 0 } });
  useLayoutEffect(() => {
    if (!isReady || students.length === 0) return undefined;
    const marked = new Class();
    let done = 0;
    const work = () => {
      marked.add(source, students[done].name, students[done].text);
      return ++done === students.length;
    };
    const stop = inSlices(work, () =>
      setLast({ students, source, progress: { done, ...(done === students.length && { marked }) } }),
    );
    return () => {
      stop();
      marked.free();
    };
  }, [students, source, isReady]);
  return isReady && last.students === students && last.source === source ? last.progress : { done: 0 };
}

/** @param {{lab: Lab, suite: import("../cases/suite.js").Suite}} props */
export function ClassTable({ lab, suite }) {
  const { state, say, change } = lab;
  const { students, removed } = state;
  const { done, marked } = useMarking(students, suite);
  const table = useMemo(() => marked?.table(removed), [marked, removed]);
  return (
    <>
      <Result cause={marked} below={240}>
        {table && <Figures say={say} table={table} />}
      </Result>
      {students.length > 0 && !marked && (
        <progress max={students.length} value={done} aria-label={say("marking")} />
      )}
      {marked && table && (
        <>
          <Downloads
            offers={[{ label: say("download_csv"), write: () => [[say("csv_name"), csvOf(lab, marked)]] }]}
          />
          <Students lab={lab} rows={table.rows} />
          {table.passed_over.length > 0 && (
            <details class="lab-more">
              <summary>{say("passed_over", { files: table.passed_over.length })}</summary>
              <p class="lab-note lab-passed-over">{table.passed_over.join("\n")}</p>
            </details>
          )}
        </>
      )}
      {removed.length > 0 && (
        <Action onClick={() => change({ removed: [] })}>
          {say("restore_students", { students: removed.length })}
        </Action>
      )}
      {students.length > 0 && (
        <Action onClick={() => change({ students: [], removed: [] })}>{say("clear_class")}</Action>
      )}
    </>
  );
}

/** @param {{say: Lab["say"], table: Table}} props */
function Figures({ say, table: { rows, marked, mean, full_marks, mistakes, doubts_suite } }) {
  const common = mistakes.map(([mistake, count]) => `${say(mistake)} ×${count}`);
  return (
    <>
      <p class="lab-total">
        {marked > 0
          ? say("class_summary", { count: marked, mean: (mean / 10).toFixed(1), perfect: full_marks })
          : say("class_none")}
      </p>
      {doubts_suite && <p data-tone="bad">{say("class_other_suite")}</p>}
      {marked < rows.length && <p>{say("class_unmarked", { count: rows.length - marked })}</p>}
      {common.length > 0 && <p>{say("class_mistakes", { mistakes: common.join(" · ") })}</p>}
    </>
  );
}

/** @param {{lab: Lab, rows: Row[]}} props */
function Students({ lab, rows }) {
  const { say, change } = lab;
  const categories = categoriesOf(rows);
  const section = useRef(/** @type {HTMLElement | null} */ (null));
  /** @param {Row} row */
  const remove = ({ name }) => {
    // The button goes with its row, and must not take the keyboard's focus with it.
    section.current?.focus({ preventScroll: true });
    change(({ removed }) => ({ removed: [...removed, name] }));
  };
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it
    <section class="lab-table" tabIndex={0} aria-label={say("class_marks")} ref={section}>
      <table>
        <thead>
          <tr>
            <th scope="col">{say("column_student")}</th>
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
          {rows.map((row) => (
            <Student
              key={row.name}
              lab={lab}
              row={row}
              columns={categories.length}
              onRemove={() => remove(row)}
            />
          ))}
        </tbody>
      </table>
    </section>
  );
}

/** @param {{lab: Lab, row: Row, columns: number, onRemove(): void}} props */
function Student({ lab, row, columns, onRemove }) {
  const { name, file, summary } = row;
  const answers = file === null ? undefined : lab.state.students[file].text;
  // With "told", the host page does not hear of this check: it is not the user's own attempt.
  const open = () =>
    lab.change({ answers, student: name, check: "told", shownCase: 0, tab: "cases", fault: null });
  return (
    <tr>
      <th scope="row">
        <div class="lab-student">
          <IconButton label={lab.say("remove_student", { name })} icon="close" onClick={onRemove} />
          {answers === undefined ? (
            name
          ) : (
            <Button class="" onClick={open}>
              {name}
            </Button>
          )}
        </div>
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
