import { dailyTwist } from "../../engine/progress.js";

/**
 * @param {string} date
 * @param {import("../../ui/words/words.js").Words} words
 */
export const twistName = (date, words) => words.from("daily")(`twist_${dailyTwist(date) ?? "none"}`);

/**
 * A date is read as UTC, and must be written so.
 * @param {string} date
 * @param {import("../../ui/words/words.js").Words} words
 * @param {Intl.DateTimeFormatOptions} parts
 */
export const dateText = (date, words, parts) =>
  new Date(date).toLocaleDateString(words.tag, { ...parts, timeZone: "UTC" });
