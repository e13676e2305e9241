// Files that are opened on Results: a course's report, a saved chat, or the activity that the results are for.
import { useState } from "preact/hooks";
import { listInReport, readReport } from "../../../engine/grades.js";
import { withDeadline } from "../../../engine/on-demand.js";
import { fault } from "../../../game/store/storage.js";
import { findCodes } from "../../../modes/pairs/hand-in.js";
import { listDrafts } from "../drafts.js";
import { draftOfLink, draftOfPairs } from "../links.js";
import { MOST_FILE_BYTES, openFile } from "../list/open-file.js";
import { review } from "../list/table.js";
import { activitiesOf, editionsOf, historyOf } from "./editions.js";
import { keep } from "./kept.js";

/** @typedef {import("../drafts.js").Draft} Draft */
/** @typedef {string | string[][]} Report Its text, or a workbook's cells. */
/** @typedef {{name: string, said?: "reportRead" | "reportElsewhere" | "reportIsNew", error?: unknown}} Outcome */

/** Four for each of a list's rows, in all its editions. */
const MOST_COLUMNS = 16_000;

/**
 * The change that adds a report to a draft, if it is the report of a list that the draft has had.
 * @param {Draft} draft
 * @param {Report} report
 * @returns {Partial<Draft> | undefined}
 */
export function withReport(draft, report) {
  const { editions, own } = historyOf(draft, review(draft.table).pairs);
  for (const activity of new Set([own.activity, ...activitiesOf(editions)])) {
    const added = readReport(report, editionsOf(editions, activity))?.map(({ key, result }) => ({
      ...{ ...result, key, activity },
      source: /** @type {const} */ ("moodle"),
    }));
    if (added) return { editions, published: [], results: keep(draft, added) };
  }
}

/**
 * A draft of the list as far as a report shows it. There is none if it shows no texts.
 * @param {Report} report
 * @param {string} title
 */
export function draftOfReport(report, title) {
  const rows = listInReport(report) ?? [];
  const draft = draftOfPairs(
    rows.map(([, pair]) => pair),
    { title },
  );
  const { own } = historyOf(draft, review(draft.table).pairs);
  if (own.rows.length < Math.max(rows.length, 1)) return undefined;
  return { ...draft, editions: [{ ...own, rows: rows.map(([row]) => row) }] };
}

/**
 * @param {File} file
 * @param {import("../use-draft.js").Editor} editor
 * @returns {Promise<Outcome["said"] | void>}
 */
async function openOne(file, editor) {
  if (file.size > MOST_FILE_BYTES) throw fault("file_too_large");
  const bytes = new Uint8Array(await file.arrayBuffer());
  const opened = await openFile(bytes);
  if (opened.type === "published") return editor.open(draftOfLink(opened.link));
  if (opened.type === "text" && findCodes(opened.text).results.length > 0) {
    const { codes } = editor.current();
    return codes.includes(opened.text)
      ? undefined
      : editor.change({ codes: `${codes}\n${opened.text}`.trimStart() });
  }
  const report = opened.type === "text" ? opened.text : await cellsOf(bytes);
  const list = listInReport(report);
  if (!list) throw fault("no_report");
  const here = withReport(editor.current(), report);
  if (here) {
    editor.change(here);
    return "reportRead";
  }
  // Bare results would fit any list that is long enough.
  if (list.length === 0) throw fault("no_report");
  await editor.store();
  const library = await listDrafts().catch(() => []);
  const fresh = draftOfReport(report, file.name.replace(/(-\d{8}_\d{4}-\w+)?\.\w+$/, "").slice(0, 100));
  for (const draft of fresh ? [...library, fresh] : library) {
    const change = draft.kind === "pairs" && withReport(draft, report);
    if (!change) continue;
    editor.replace(draft);
    editor.change(change);
    return draft === fresh ? "reportIsNew" : "reportElsewhere";
  }
  throw fault("other_report");
}

/** @param {Uint8Array} bytes */
async function cellsOf(bytes) {
  const { openWorkbook } = await import("../workbook/open.js");
  return (await openWorkbook(bytes, undefined, MOST_COLUMNS)).rows.map(({ cells }) => cells);
}

/** @param {import("../use-draft.js").Editor} editor */
export function useReports(editor) {
  const [state, setState] = useState({ draft: "", isBusy: false, outcomes: /** @type {Outcome[]} */ ([]) });
  /** @param {File[]} files */
  const open = async (files) => {
    /** @type {Outcome[]} */
    const outcomes = [];
    setState({ draft: "", isBusy: true, outcomes: [] });
    for (const file of files)
      await withDeadline(openOne(file, editor)).then(
        (said) => said && outcomes.push({ name: file.name, said }),
        (error) =>
          outcomes.push({
            name: file.name,
            error: error?.code === "not_a_list" ? fault("no_report") : error,
          }),
      );
    setState({ draft: editor.current().id, isBusy: false, outcomes });
  };
  return { open, isBusy: state.isBusy, outcomes: state.draft === editor.current().id ? state.outcomes : [] };
}
