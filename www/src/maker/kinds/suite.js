// A lab exercise as the value of the parameter `lab`. See docs/lab.md.

/** Each value as it is written. */
const DEFAULTS = {
  seed: "1",
  count: "100",
  rows: "6",
  cols: "8",
  ring: "1",
  turns: "2",
  stones: "0",
  paths: "1",
};

/** @typedef {typeof DEFAULTS} Suite */

/**
 * @param {string} text
 * @returns {Suite}
 */
export const readSuite = (text) => ({
  ...DEFAULTS,
  ...Object.fromEntries(Array.from(text.matchAll(/(\w+):(\w+)/g), ([, name, value]) => [name, value])),
});

/** @param {Suite} suite */
export const writeSuite = (suite) =>
  ["cases", ...Object.entries(suite).map((entry) => entry.join(":"))].join();
