// How the panda and a rival feel about the game.

/** @typedef {import("./figure.js").Mood} Mood */

const GLAD_COMBO = 2;
const CHEERED_COMBO = 5;
const LOW_TIME_MS = 10_000;
/** A lead of one pair changes hands too often to be felt. */
const WORRYING_LEAD = 4;

/**
 * @param {import("../../../engine/engine.js").State["status"]} status
 * @param {Pick<import("../../../engine/engine.js").Clock, "combo" | "time_left_ms">} clock
 * @returns {Mood}
 */
export function pandaMood(status, { combo, time_left_ms }) {
  if (status === "won") return "cheer";
  if (status === "lost") return "sad";
  if (status === "paused") return "calm";
  if (status === "stuck" || (time_left_ms ?? Infinity) < LOW_TIME_MS) return "worried";
  return combo >= CHEERED_COMBO ? "cheer" : combo >= GLAD_COMBO ? "glad" : "calm";
}

/**
 * @param {number} side The rival's place among the sides. The player's is 0.
 * @param {{sides: {done: number}[], winner?: number | null}} standing
 * @returns {Mood}
 */
export function rivalMood(side, { sides, winner }) {
  if (typeof winner === "number") return winner === side ? "cheer" : "sad";
  const lead = sides[side].done - sides[0].done;
  return lead > 0 ? "glad" : lead <= -WORRYING_LEAD ? "worried" : "calm";
}
