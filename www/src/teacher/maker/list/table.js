// What the maker has read, as the teacher may then change it. Every change makes a new table.
import { imageOf, textOf } from "../../../modes/pairs/sides.js";

/** @typedef {import("../../../modes/pairs/sides.js").Side} Side */
/** @typedef {import("../../../modes/pairs/sides.js").Pair} Pair */

/**
 * `line` is its line in the source, and is its own even after other rows are added or removed.
 * @typedef {{line: number, cells: Side[], role: "pair" | "title" | "header" | "left_out"}} Row
 */

/** @typedef {{rows: Row[], columns: [number, number]}} Table */
/** @typedef {"one_side" | "too_long"} Fault */

export const MOST_PAIRS = 1000;
export const LONGEST_SIDE = 200;

/** @type {Table} */
export const EMPTY_TABLE = { rows: [], columns: [0, 1] };

/** @param {Side} side */
const isBlank = (side) => !imageOf(side) && textOf(side).trim() === "";

/** @param {Side} side @returns {Side} */
const trimmed = (side) =>
  typeof side === "string" ? side.trim() : { image: side.image, text: side.text.trim() };

/**
 * @param {Row} row
 * @param {Table["columns"]} columns
 * @returns {Pair}
 */
export const sidesOf = ({ cells }, [front, back]) => [cells[front] ?? "", cells[back] ?? ""];

/**
 * A row with nothing in it at all is one that the teacher has yet to fill.
 * @param {Table} table
 */
const rowsInUse = ({ rows }) => rows.filter(({ role, cells }) => role === "pair" && !cells.every(isBlank));

/**
 * @param {Pair} sides
 * @returns {Fault | undefined}
 */
function faultOf(sides) {
  if (sides.some(isBlank)) return "one_side";
  return sides.some((side) => [...textOf(side).trim()].length > LONGEST_SIDE) ? "too_long" : undefined;
}

/**
 * The sound pairs, and by its line the fault of each row that is not one.
 * @param {Table} table
 */
export function review(table) {
  /** @type {{pairs: Pair[], faults: Map<number, Fault>, repeats: number[]}} */
  const found = { pairs: [], faults: new Map(), repeats: [] };
  const seen = new Set();
  for (const row of rowsInUse(table)) {
    const sides = sidesOf(row, table.columns);
    const fault = faultOf(sides);
    if (fault) {
      found.faults.set(row.line, fault);
      continue;
    }
    const pair = /** @type {Pair} */ (sides.map(trimmed));
    const key = JSON.stringify(pair);
    if (seen.has(key)) found.repeats.push(row.line);
    seen.add(key);
    found.pairs.push(pair);
  }
  return found;
}

/**
 * The columns that hold anything, or are chosen, each with its header or else a sample.
 * @param {Table} table
 */
export function columnsOf(table) {
  const header = table.rows.find(({ role }) => role === "header");
  const rows = rowsInUse(table);
  const width = Math.max(
    ...table.columns.map((column) => column + 1),
    ...rows.map(({ cells }) => cells.length),
  );
  return Array.from({ length: width }, (_, column) => {
    const sample = rows.map(({ cells }) => textOf(cells[column] ?? "")).find(Boolean);
    return { column, name: textOf(header?.cells[column] ?? "") || sample || "" };
  }).filter(({ column, name }) => name || table.columns.includes(column));
}

/**
 * Choosing the other side's column swaps the two.
 * @param {Table} table
 * @param {0 | 1} side
 * @param {number} column
 * @returns {Table}
 */
export function chooseColumn(table, side, column) {
  const other = table.columns[1 - side] === column ? table.columns[side] : table.columns[1 - side];
  return { ...table, columns: side === 0 ? [column, other] : [other, column] };
}

/**
 * @param {Table} table
 * @param {number} line
 * @param {0 | 1} side
 * @param {Side} value
 * @returns {Table}
 */
export function setSide(table, line, side, value) {
  const column = table.columns[side];
  /** @param {Side[]} cells */
  const changed = (cells) =>
    Array.from({ length: Math.max(cells.length, column + 1) }, (_, at) =>
      at === column ? value : (cells[at] ?? ""),
    );
  return {
    ...table,
    rows: table.rows.map((row) => (row.line === line ? { ...row, cells: changed(row.cells) } : row)),
  };
}

/**
 * @param {Table} table
 * @param {number[]} lines
 * @param {Row["role"]} role
 * @returns {Table}
 */
export const setRole = (table, lines, role) => ({
  ...table,
  rows: table.rows.map((row) => (lines.includes(row.line) ? { ...row, role } : row)),
});

/**
 * @param {Table} table
 * @param {Pair[]} pairs
 * @returns {Table}
 */
export function addPairs(table, pairs) {
  const last = table.rows[table.rows.length - 1]?.line ?? 0;
  const added = pairs.map((pair, at) => {
    const cells = Array.from(
      { length: Math.max(...table.columns) + 1 },
      (_, column) => pair[table.columns.indexOf(column)] ?? "",
    );
    return /** @type {Row} */ ({ line: last + 1 + at, cells, role: "pair" });
  });
  return { ...table, rows: [...table.rows, ...added] };
}

/**
 * The title that the list came with, if any.
 * @param {Table} table
 */
export function titleOf({ rows }) {
  const title = rows[0]?.role === "title" ? rows[0].cells.map(textOf).filter(Boolean).join(" ") : "";
  return /^(#\w|sep=)/.test(title) ? "" : title.replace(/^#+\s*|[:：]$/g, "");
}

/**
 * One table after another. The second keeps only its sides, in the first one's columns.
 * @param {Table} first
 * @param {Table} second
 * @returns {Table}
 */
export function joinTables(first, second) {
  if (first.rows.length === 0) return second;
  const pairs = second.rows.map((row) =>
    row.role === "title" ? [row.cells.map(textOf).join(" ").trim(), ""] : sidesOf(row, second.columns),
  );
  const { rows, columns } = addPairs(first, /** @type {Pair[]} */ (pairs));
  return {
    columns,
    rows: rows.map((row, at) => ({ ...row, role: second.rows[at - first.rows.length]?.role ?? row.role })),
  };
}

/**
 * A list with each back on the line under its front, as copying from a web page often gives.
 * @param {string} text
 * @returns {Table}
 */
export function tableOfLines(text) {
  const lines = text
    .split(/\r\n?|\n/)
    .map((side, at) => ({ line: at + 1, side: side.trim() }))
    .filter(({ side }) => side);
  const fronts = lines.filter((_, at) => at % 2 === 0);
  const rows = fronts.map(({ line, side }, at) => ({ line, cells: [side, lines[2 * at + 1]?.side ?? ""] }));
  return { ...EMPTY_TABLE, rows: rows.map((row) => ({ ...row, role: "pair" })) };
}
