// Text that comes from outside: typed, pasted, opened or dropped.
import { decodeFile } from "../engine/encoding.js";
import { formOfCases, importText, judgeQuery, prepareSuite } from "../engine/lab.js";
import { borrowExample, changeCases, PLAIN_NOTATION, replaceBoard } from "./state.js";

/** @typedef {import("./state.js").State} State */
/** @typedef {import("./state.js").Change} Change */

export const MEGABYTE = 1_000_000;
/** The limits of the module's readers. */
export const MOST_MEGABYTES = { board: 1, answers: 8, cases: 64 };

/** Whether it is a file of cases, and in which form. Only its start is handed over. @param {string} text */
export const formOf = (text) => formOfCases(text.slice(0, 1000));

/**
 * Rejects with a fault that the lab can explain.
 * @param {Blob} file
 * @param {number} megabytes
 */
export async function readBytes(file, megabytes) {
  if (file.size > megabytes * MEGABYTE) throw { code: "too_large", megabytes };
  const buffer = await file.arrayBuffer().catch(() => Promise.reject({ code: "unreadable" }));
  return new Uint8Array(buffer);
}

/** @param {File} file */
export async function readText(file) {
  const { text } = await decodeFile(await readBytes(file, MOST_MEGABYTES.cases));
  return { name: file.name, text };
}

/**
 * Reads board text. What it holds is shown at once, and can be undone.
 * @param {State} state
 * @param {string} boardText
 * @param {State["notation"]} notation
 * @returns {Change}
 */
export function readBoard(state, boardText, notation = PLAIN_NOTATION) {
  if (formOf(boardText)) return openCases(state, { name: "", text: boardText });
  if (boardText.length > MOST_MEGABYTES.board * MEGABYTE)
    return { tab: "board", reading: null, fault: { code: "too_large", megabytes: MOST_MEGABYTES.board } };
  const reading = importText(boardText, notation);
  /** @type {Change} */
  const read = { boardText, notation, reading, fault: null, tab: "board" };
  if (reading.type === "board") return { ...read, ...replaceBoard(state, reading.cells) };
  if (reading.type !== "judge_input") return read;
  const judge = { text: boardText, layout: reading.layout, queries: reading.queries, at: 0 };
  return { ...read, ...showQuery(state, judge), tab: "search" };
}

/**
 * @param {State} state
 * @param {NonNullable<State["judge"]>} judge
 * @returns {Change}
 */
export const showQuery = (state, judge) => ({
  judge,
  ...borrowExample(state, judgeQuery(judge.text, judge.at), "query"),
});

/**
 * A bad file leaves the present cases alone.
 * @param {State} state
 * @param {{name: string, text: string}} file
 * @returns {Change}
 */
export function openCases(state, file) {
  try {
    prepareSuite({ file: file.text }, 0);
    return { ...changeCases(state, { file }), tab: state.tab === "teacher" ? "teacher" : "cases" };
  } catch (fault) {
    return { fault, tab: state.tab === "teacher" || state.tab === "cases" ? state.tab : "board" };
  }
}

/**
 * @param {string} answers
 * @returns {Change}
 */
export function markAnswers(answers) {
  const fault = faultOfAnswers(answers);
  return fault
    ? { fault, check: "no" }
    : { answers, student: "", check: "asked", shownCase: 0, fault: null, tab: "cases" };
}

/** @param {string} text */
export function faultOfAnswers(text) {
  if (text.length > MOST_MEGABYTES.answers * MEGABYTE)
    return { code: "too_large", megabytes: MOST_MEGABYTES.answers };
  return text.includes("\0") ? { code: "not_text" } : undefined;
}

/**
 * Under Test cases, a text is a program's answers, unless it is plain cases. As JSON they may hold answers.
 * @param {State} state
 * @param {{name: string, text: string}} file
 */
export function takeText(state, file) {
  if (state.tab === "teacher") return openCases(state, file);
  if (state.tab !== "cases") return readBoard(state, file.text);
  return formOf(file.text) === "plain" ? openCases(state, file) : markAnswers(file.text);
}
