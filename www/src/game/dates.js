// Dates are the player's own, as YYYY-MM-DD.
import { loadPlanner } from "../engine/game.js";
import { fault } from "./store/storage.js";

export function today() {
  const now = new Date();
  return new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

/**
 * @param {string} date
 * @param {number} days
 */
export const addDays = (date, days) =>
  new Date(Date.parse(date) + days * 86_400_000).toISOString().slice(0, 10);

/**
 * A day that has passed has a slot of its own, so that it never displaces today's board. Throws if the date is bad,
 * or `Pending`.
 * @param {string} date
 * @returns {import("./store/games.js").Context}
 */
export function dailyContext(date) {
  const timing = loadPlanner.need().daily_timing(date, today());
  if (timing === "not_out") throw fault("future_date", date);
  return timing === "late"
    ? { mode: "daily", slot: "daily-past", date, isLate: true }
    : { mode: "daily", slot: "daily", date };
}
