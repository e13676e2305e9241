// Records, stars and daily wins. They only ever improve, so two copies merge without a conflict.
import { fault, isObject } from "./storage.js";

/** @typedef {{time_ms: number, score: number}} Best */

/**
 * @typedef {object} Progress
 * @property {Record<string, Best>} records By `mode/size/gravity/help`, a key that the module makes.
 * @property {Record<string, number>} stars By Journey level.
 * @property {string[]} days The dates whose Daily was won.
 * @property {string[]} late_days Those of past days, begun too late for the streak.
 * @property {Record<string, (Best & {at: number})[]>} top The ten quickest wins, by the key of a Countdown's record.
 */

/** @type {Progress} */
export const NO_PROGRESS = { records: {}, stars: {}, days: [], late_days: [], top: {} };

/** @param {unknown} value */
const isCount = (value) => Number.isInteger(value) && /** @type {number} */ (value) >= 0;

/** @param {any} value */
const isBest = (value) => isCount(value?.time_ms) && isCount(value?.score);

/** @param {string} key */
const isKey = (key) => key.split("/").length === 4;

/** @param {unknown} value */
const isDate = (value) => typeof value === "string" && /^\d{4}-\d\d-\d\d$/.test(value);

/**
 * @param {Record<string, any>} item
 * @returns {Progress}
 */
export function checkProgress({ records, stars, days, late_days = [], top = {} }) {
  const isValid =
    isObject(records) &&
    Object.entries(records).every(([key, best]) => isKey(key) && isBest(best)) &&
    isObject(stars) &&
    Object.entries(stars).every(([level, count]) => /^\d+$/.test(level) && isCount(count) && count <= 3) &&
    [days, late_days].every((dates) => Array.isArray(dates) && dates.every(isDate)) &&
    isObject(top) &&
    Object.entries(top).every(
      ([key, wins]) =>
        isKey(key) && Array.isArray(wins) && wins.every((win) => isBest(win) && isCount(win.at)),
    );
  if (!isValid) throw fault("bad_data");
  return { records, stars, days, late_days, top };
}

/**
 * @param {Progress} old
 * @param {Progress} added
 * @returns {Progress}
 */
export function merge(old, added) {
  const records = { ...old.records };
  for (const [key, { time_ms, score }] of Object.entries(added.records)) {
    const best = records[key] ?? { time_ms, score };
    records[key] = { time_ms: Math.min(best.time_ms, time_ms), score: Math.max(best.score, score) };
  }
  const stars = { ...old.stars };
  for (const [level, count] of Object.entries(added.stars)) stars[level] = Math.max(stars[level] ?? 0, count);
  const top = { ...old.top };
  for (const [key, wins] of Object.entries(added.top)) {
    const byTime = new Map([...(top[key] ?? []), ...wins].map((win) => [win.at, win]));
    top[key] = [...byTime.values()].sort((a, b) => a.time_ms - b.time_ms || a.at - b.at).slice(0, 10);
  }
  /** @param {"days" | "late_days"} name */
  const dates = (name) => [...new Set([...old[name], ...added[name]])].sort();
  return { records, stars, days: dates("days"), late_days: dates("late_days"), top };
}
