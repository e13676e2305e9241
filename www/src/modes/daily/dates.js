// Dates are the player's own, as YYYY-MM-DD.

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
 * A day that has passed has a slot of its own, so that it never displaces today's board.
 * @param {string} date
 * @returns {import("../../game/store/games.js").Context}
 */
export const dailyContext = (date) =>
  date < today()
    ? { mode: "daily", slot: "daily-past", date, isLate: true }
    : { mode: "daily", slot: "daily", date };

/**
 * How many days in a row were won on their day, up to a date. That day itself may still be to play.
 * @param {Pick<import("../../game/store/progress.js").Progress, "days">} progress
 * @param {string} date
 */
export function streakOf({ days }, date) {
  const won = new Set(days);
  const last = won.has(date) ? date : addDays(date, -1);
  let count = 0;
  while (won.has(addDays(last, -count))) count++;
  return count;
}
