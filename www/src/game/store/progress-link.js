// The text that carries progress to another device in a link. See docs/formats.md.
import { addProgress, checkProgress, collectWins, progressIn } from "./earnings.js";
import { packJson, unpackJson } from "./packed.js";
import { changeProfile, profileIn } from "./races.js";
import { fault } from "./storage.js";

/** @typedef {{progress: import("../../engine/progress.js").Progress, ladder: number}} Carried */

const VERSION = 1;
const MOST_BYTES = 1_000_000;
const DAY_MS = 86_400_000;

/** Each number less the one before it: a run of levels or days then packs to almost nothing. @param {number[]} numbers */
const gapsOf = (numbers) => numbers.map((number, n) => number - (numbers[n - 1] ?? 0));

/** @param {number[]} gaps */
function sumsOf(gaps) {
  if (!gaps.every(Number.isInteger)) throw fault("bad_data");
  let sum = 0;
  return gaps.map((gap) => (sum += gap));
}

/** @param {string[]} dates */
const packDays = (dates) => gapsOf(dates.map((date) => Date.parse(date) / DAY_MS));

/** @param {number[]} gaps */
const unpackDays = (gaps) => sumsOf(gaps).map((day) => new Date(day * DAY_MS).toISOString().split("T")[0]);

/**
 * The text with all of the progress, and the much shorter one without the best times and scores.
 * @param {{store: import("./store.js").Store}} controller
 */
export function packProgress({ store }) {
  collectWins(store);
  const { stars, days, late_days, records, top } = progressIn(store);
  const brief = {
    levels: gapsOf(Object.keys(stars).map(Number)),
    stars: Object.values(stars),
    days: packDays(days),
    late_days: packDays(late_days),
    ladder: profileIn(store.items).ladder,
  };
  const bests = Object.entries(records).map(([key, { time_ms, score }]) => [key, time_ms, score]);
  return { whole: packJson(VERSION, { ...brief, bests, top }), brief: packJson(VERSION, brief) };
}

/**
 * Throws unless all of it is sound.
 * @param {string} text
 * @returns {Carried}
 */
export function unpackProgress(text) {
  const given = unpackJson(text, VERSION, MOST_BYTES);
  try {
    const { levels, stars, days, late_days, ladder, bests = [], top = {} } = given;
    const progress = checkProgress({
      stars: Object.fromEntries(sumsOf(levels).map((level, n) => [level, stars[n]])),
      days: unpackDays(days),
      late_days: unpackDays(late_days),
      records: Object.fromEntries(
        bests.map((/** @type {unknown[]} */ [key, time_ms, score]) => [key, { time_ms, score }]),
      ),
      top,
    });
    if (Number.isInteger(ladder) && ladder >= 0) return { progress, ladder };
  } catch {
    // The fault below says all that the player can act on.
  }
  throw fault("bad_data");
}

/**
 * Of what both devices have, the better stays.
 * @param {{store: import("./store.js").Store}} controller
 * @param {Carried} carried
 */
export function takeProgress({ store }, { progress, ladder }) {
  addProgress(store, progress);
  changeProfile(store.items, { ladder });
}
