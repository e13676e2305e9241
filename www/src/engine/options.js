// Game options as text, in attributes and URL parameters.
import { parseOptions } from "./engine.js";

/** @typedef {import("./engine.js").Options} Options */

/** The element must name its attributes before the module has loaded. A test keeps this equal to the module's list. */
export const OPTION_NAMES = [
  "preset",
  "rows",
  "cols",
  "kinds",
  "shape",
  "board",
  "empty",
  "gravity",
  "seed",
  "on_stuck",
  "stones",
  "ice",
  "ring",
  "turns",
  "pairs",
  "per_round",
  "round",
  "stone",
];

/** What a URL or a pasted snippet may set on the element. */
export const SHARED_ATTRIBUTES = [...OPTION_NAMES, "lang", "lab", "activity", "assignment"];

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
