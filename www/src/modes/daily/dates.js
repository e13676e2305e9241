// Dates are the player's own, as YYYY-MM-DD.

export function today() {
  const now = new Date();
  return new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

/**
 * @param {string} date
 * @returns {import("../../store/games.js").Context}
 */
export const dailyContext = (date) => ({ mode: "daily", slot: "daily", date });

/**
 * How many days in a row were won, up to a date. That day itself may still be to play.
 * @param {string[]} days
 * @param {string} date
 */
export function streak(days, date) {
  const won = new Set(days);
  /** @param {number} back */
  const dayBefore = (back) => new Date(Date.parse(date) - back * 86_400_000).toISOString().slice(0, 10);
  const skip = won.has(date) ? 0 : 1;
  let count = 0;
  while (won.has(dayBefore(skip + count))) count++;
  return count;
}
