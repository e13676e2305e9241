// Results that came by some other way than a code, which are kept with the draft. They need `loadGrades()`.
import { findCodes } from "../../../modes/pairs/hand-in.js";
import { historyOf } from "./editions.js";

/** @typedef {import("../drafts.js").Draft} Draft */
/** @typedef {"live" | "moodle"} Source */

/**
 * Its rows are identities in its `activity`. It came `after` so many codes, which tells whose first try it was.
 * @typedef {import("../../../engine/grades.js").Try & {key: string, source: Source, activity: string, after: number}} Kept
 */

/**
 * One that has the same key as a kept one takes its place.
 * @param {Draft} draft
 * @param {Omit<Kept, "after">[]} added
 */
export function keep({ results, codes }, added) {
  const after = findCodes(codes).results.length;
  const nameOf = (/** @type {Omit<Kept, "after">} */ { source, activity, key }) =>
    `${source} ${activity} ${key}`;
  const all = new Map(results.map((result) => [nameOf(result), result]));
  for (const result of added)
    all.set(nameOf(result), { ...result, after: all.get(nameOf(result))?.after ?? after });
  return [...all.values()];
}

/**
 * The change that adds pupils' results to a draft. Their rows are places in `pairs`, the list that they played, and a
 * row that is neither known nor missed was not reached.
 * @param {Draft} draft
 * @param {import("../../../modes/pairs/sides.js").Pair[]} pairs
 * @param {Source} source
 * @param {{key: string, name: string, known: number[], missed: number[], seconds?: number}[]} results
 * @returns {Partial<Draft>}
 */
export function withResults(draft, pairs, source, results) {
  const { editions, own } = historyOf(draft, pairs);
  /** @param {number[]} places */
  const rowsAt = (places) => own.rows.filter((_, place) => places.includes(place));
  const added = results.map(({ key, name, known, missed, seconds }) => ({
    ...{ key, source, name, activity: own.activity, count: pairs.length },
    known: rowsAt(known.filter((place) => !missed.includes(place))),
    missed: rowsAt(missed),
    seconds: seconds === undefined ? null : Math.floor(seconds),
  }));
  return { editions, published: [], results: keep(draft, added) };
}
