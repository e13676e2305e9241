// What levels and dates are called, in the player's language.

/** @typedef {import("../ui/words/words.js").Words} Words */

/** A level that lies between two others is numbered from here, in tenths. See docs/formats.md. */
const BETWEEN = 1_000_000;

/** @type {(level: number, words: Words) => string} */
export const levelNumber = (level, words) => words.number(level > BETWEEN ? (level - BETWEEN) / 10 : level);

/** @type {(level: number, words: Words) => string} */
export const levelName = (level, words) => words.say("level", { level: levelNumber(level, words) });

/** A date is read as UTC, and must be written so. @type {(date: string, words: Words, parts?: Intl.DateTimeFormatOptions) => string} */
export const dateText = (date, words, parts = { month: "short", day: "numeric" }) =>
  new Date(date).toLocaleDateString(words.tag, { ...parts, timeZone: "UTC" });
