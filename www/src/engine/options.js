// Game options as text, in attributes and URL parameters.
import { parseOptions } from "./engine.js";
import { OPTION_NAMES } from "./option-names.js";

/** @typedef {import("./engine.js").Options} Options */

/** @param {(name: string) => string | null} read */
export function readOptions(read) {
  const given = OPTION_NAMES.map((name) => [name, read(name)]).filter(([, text]) => text !== null);
  return parseOptions(Object.fromEntries(given));
}

/**
 * @param {Options} options
 * @returns {[string, string][]}
 */
export function formatOptions(options) {
  return Object.entries(options).map(([name, value]) => [
    name,
    Array.isArray(value) ? JSON.stringify(value) : String(value),
  ]);
}
