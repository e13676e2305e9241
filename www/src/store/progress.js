// Records, stars and daily wins. They only ever improve, so two copies merge without a conflict.
import { fault, isObject } from "./storage.js";

/** @typedef {{time_ms: number, score: number}} Best */

/**
 * @typedef {object} Progress
 * @property {Record<string, Best>} records By `mode/size/gravity/help`, a key that the module makes.
 * @property {Record<string, number>} stars By Journey level.
 * @property {string[]} days The dates whose daily board was won.
 */

/** @type {Progress} */
export const NO_PROGRESS = { records: {}, stars: {}, days: [] };

/** @param {unknown} value */
const isCount = (value) => Number.isInteger(value) && /** @type {number} */ (value) >= 0;

/**
 * @param {Record<string, any>} item
 * @returns {Progress}
 */
export function checkProgress({ records, stars, days }) {
  const isValid =
    isObject(records) &&
    Object.entries(records).every(
      ([key, best]) => key.split("/").length === 4 && isCount(best?.time_ms) && isCount(best?.score),
    ) &&
    isObject(stars) &&
    Object.entries(stars).every(([level, count]) => /^\d+$/.test(level) && isCount(count) && count <= 3) &&
    Array.isArray(days) &&
    days.every((day) => typeof day === "string" && /^\d{4}-\d\d-\d\d$/.test(day));
  if (!isValid) throw fault("bad_data");
  return { records, stars, days };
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
  return { records, stars, days: [...new Set([...old.days, ...added.days])].sort() };
}
