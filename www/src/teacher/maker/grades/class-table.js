// Gathers a draft's codes and kept results, from all its editions, for the module to add up.
import { tableOf } from "../../../engine/grades.js";
import { findCodes, shortId } from "../../../modes/pairs/hand-in.js";
import { textOf } from "../../../modes/pairs/sides.js";
import { activitiesOf, editionsOf, historyOf } from "./editions.js";

/** @typedef {import("../../../modes/pairs/sides.js").Pair} Pair */
/** @typedef {import("../../../engine/grades.js").Table & {pairs: Pair[], activity: string}} ClassTable */

const BY_NAME = new Intl.Collator(["zh", "en"], { numeric: true });

/**
 * The table of the present list comes first. Any others are of lists that it replaced, and have results.
 * @param {import("../drafts.js").Draft} draft
 * @param {Pair[]} present
 */
export function classTables(draft, present) {
  const { editions, own } = historyOf(draft, present);
  const { results: codes, damaged } = findCodes(draft.codes);
  /** @type {(import("../../../engine/grades.js").Try & {activity: string, order: number})[]} */
  const tries = draft.results.map((result) => ({ ...result, order: result.after - 0.5 }));
  /** @type {string[]} */
  const strangers = [];
  const seen = new Set();
  for (const [order, code] of codes.entries()) {
    // Replies quote codes, and people send them twice.
    if (seen.has(JSON.stringify(code))) continue;
    seen.add(JSON.stringify(code));
    const { name, list, seconds, missed } = code;
    const { activity, rows } =
      editions.find(
        (edition) => shortId(edition.list) === list && missed.every((row) => row < edition.rows.length),
      ) ?? {};
    if (!activity || !rows) strangers.push(name);
    else {
      const known = rows.filter((_, place) => !missed.includes(place));
      tries.push({
        activity,
        order,
        name,
        seconds,
        known,
        missed: missed.map((place) => rows[place]),
        count: rows.length,
      });
    }
  }
  tries.sort((a, b) => a.order - b.order);

  /** @param {string} activity @returns {ClassTable} */
  const table = (activity) => {
    const { rows, texts } =
      activity === own.activity
        ? own
        : (editionsOf(editions, activity)
            .filter(({ texts }) => texts.length > 0)
            .pop() ?? own);
    const found = tableOf({ ...draft.pupils, rows, tries: tries.filter((one) => one.activity === activity) });
    found.pupils.sort((a, b) => BY_NAME.compare(a.name, b.name));
    return { ...found, activity, pairs: activity === own.activity ? present : /** @type {Pair[]} */ (texts) };
  };
  const others = activitiesOf(editions).filter(
    (activity) => activity !== own.activity && tries.some((one) => one.activity === activity),
  );
  return { tables: [own.activity, ...others].map(table), damaged, strangers };
}

/**
 * A row for each pupil and a column for each pair, with 1 for known and 0 for missed. Those who have not handed in
 * have only their names.
 * @param {ClassTable} table
 * @param {string[]} heads For the name, score, pairs known, seconds, tries and best score.
 */
export function classRows({ pupils, missing, pairs }, heads) {
  const rows = pupils.map(({ name, score, known, seconds, tries, best, marks }) => [
    ...[name, score, known, seconds, tries, best],
    ...marks.map((mark) => (mark === null ? null : Number(mark))),
  ]);
  return [
    [...heads, ...pairs.map((pair) => pair.map(textOf).join(" → "))],
    ...rows,
    ...missing.map((name) => [name]),
  ];
}
