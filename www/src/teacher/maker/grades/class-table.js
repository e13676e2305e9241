// What a class's hand-in codes add up to.

import { pairsScore } from "../../../engine/pairs.js";
import { findCodes, shortId } from "../../../modes/pairs/hand-in.js";
import { listId, textOf } from "../../../modes/pairs/sides.js";

/** @typedef {import("../../../modes/pairs/sides.js").Pair} Pair */
/** @typedef {ReturnType<typeof classTable>} ClassTable */

/**
 * A name's first code is the one that counts, since later tries follow a look at the answers.
 * @param {string} text
 * @param {Pair[]} pairs
 */
export function classTable(text, pairs) {
  const { results, damaged } = findCodes(text);
  const list = shortId(listId(pairs));
  // Replies quote codes, and people send them twice.
  const distinct = [...new Map(results.map((result) => [JSON.stringify(result), result])).values()];
  const own = distinct.filter(
    (result) => result.list === list && result.missed.every((row) => row < pairs.length),
  );
  /** @param {(typeof own)[number]} result */
  const scoreOf = ({ missed }) => pairsScore(pairs.length - missed.length, pairs.length);

  const pupils = [...new Set(own.map(({ name }) => name))]
    .sort(new Intl.Collator(["zh", "en"], { numeric: true }).compare)
    .map((name) => {
      const tries = own.filter((result) => result.name === name);
      const [first] = tries;
      return { ...first, score: scoreOf(first), best: Math.max(...tries.map(scoreOf)), tries: tries.length };
    });
  const mostMissed = pairs
    .map((pair, row) => ({ row, pair, pupils: pupils.filter(({ missed }) => missed.includes(row)).length }))
    .filter(({ pupils }) => pupils > 0)
    .sort((a, b) => b.pupils - a.pupils);
  return { pupils, mostMissed, damaged, strangers: distinct.filter((result) => !own.includes(result)) };
}

/**
 * A row for each pupil and a column for each pair, with 1 for known and 0 for missed.
 * @param {ClassTable} table
 * @param {Pair[]} pairs
 * @param {string[]} heads For the name, score, pairs known, seconds, tries and best score.
 */
export function classRows({ pupils }, pairs, heads) {
  const rows = pupils.map(({ name, score, missed, seconds, tries, best }) => [
    ...[name, score, pairs.length - missed.length, seconds, tries, best],
    ...pairs.map((_, row) => Number(!missed.includes(row))),
  ]);
  return [[...heads, ...pairs.map((pair) => pair.map(textOf).join(" → "))], ...rows];
}
