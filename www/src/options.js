// Game options as text, in attributes and URL parameters.

/** @typedef {import("#wasm").Options} Options */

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
];
/** What a URL or a pasted snippet may set on the element. */
export const SHARED_ATTRIBUTES = [...OPTION_NAMES, "lang", "lab"];
const NUMBERS = ["rows", "cols", "kinds", "empty"];

/**
 * Text that cannot be converted is passed on as it is, so that `new_game` names the fault.
 * @param {(name: string) => string | null} read
 * @returns {Options}
 */
export function parseOptions(read) {
  /** @type {Record<string, unknown>} */
  const options = {};
  for (const name of OPTION_NAMES) {
    const text = read(name);
    if (text === null) continue;
    if (NUMBERS.includes(name) && /^\s*-?\d+\s*$/.test(text)) options[name] = Number(text);
    else options[name] = name === "shape" ? parseShape(text) : text;
  }
  return options;
}

/**
 * Rows of 0 and 1: as JSON, one to a line, or as words such as `0110 1111`.
 * @param {string} text
 */
function parseShape(text) {
  if (/[^\d\s,;/[\]]/.test(text)) return text;
  const rows = text.trim().split(/[\]\n;/]/.test(text.trim()) ? /[\]\n;/]/ : /[\s,]/);
  return rows.map((row) => (row.match(/\d/g) ?? []).map(Number)).filter((row) => row.length > 0);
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
