// What an edited activity knows of its earlier lists, so that work done on them still counts. See docs/formats.md.

/** @typedef {{list: string, rows: number[]}} Edition A list's id, and the identity of each of its rows. */
/** @typedef {[list: string, runs: number[]]} Packed Each run is a first identity, and how many count up from it. */

const MOST_ROWS = 1000;
const HIGHEST_ROW = 100_000;
export const MOST_EDITIONS = 30;

/** @param {number} count */
export const firstRows = (count) => Array.from({ length: count }, (_, row) => row);

/**
 * @param {Edition} edition
 * @returns {Packed}
 */
export function packEdition({ list, rows }) {
  const runs = [];
  for (const [at, row] of rows.entries())
    if (row === rows[at - 1] + 1) runs[runs.length - 1]++;
    else runs.push(row, 1);
  return [list, runs];
}

/** @param {number[]} runs */
const rowsOf = (runs) =>
  runs.flatMap((count, at) => (at % 2 ? firstRows(count).map((step) => runs[at - 1] + step) : []));

/** @param {Packed} edition */
const isSound = ([list, runs]) =>
  typeof list === "string" &&
  runs.every((value) => Number.isInteger(value) && value >= 0 && value < HIGHEST_ROW) &&
  runs.reduce((rows, count, at) => rows + (at % 2) * count, 0) <= MOST_ROWS;

/** It may throw instead of saying no. @param {Packed[]} editions */
export const areEditions = (editions) => editions.length <= MOST_EDITIONS && editions.every(isSound);

/**
 * An activity's editions, the oldest first, and its `own` among them. One that names none is a first edition.
 * @param {{activity: Pick<import("./activity.js").Activity, "pairs" | "editions">, list: string}} given
 */
export function editionsIn({ activity: { pairs, editions = [] }, list }) {
  const all = editions.map(([list, runs]) => ({ list, rows: rowsOf(runs) }));
  const own = all.find((edition) => edition.list === list && edition.rows.length === pairs.length);
  const first = { list, rows: firstRows(pairs.length) };
  return own ? { all, own } : { all: [first], own: first };
}

/**
 * The list that a hand-in code names: the oldest with the same rows, so that a computer which has not seen a
 * correction reads it too.
 * @param {Parameters<typeof editionsIn>[0]} given
 */
export function listForCodes(given) {
  const { all, own } = editionsIn(given);
  return (all.find(({ rows }) => String(rows) === String(own.rows)) ?? own).list;
}
