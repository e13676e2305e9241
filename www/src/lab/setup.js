// The value of `lab`, as an attribute or in a link: a search to show, or a suite to answer. See docs/lab.md.
import { areTwoTiles } from "./positions.js";
import { allMistakes, DEFAULT_SUITE, FINDERS } from "./state.js";

/** @typedef {import("../engine/engine.js").Cell} Cell */
/** @typedef {import("../engine/lab.js").Settings} Settings */

/** The least and the most of each number that names a suite. */
export const RANGES = { seed: [0, 2 ** 32 - 1], count: [1, 10_000], rows: [2, 50], cols: [2, 50] };

/**
 * @param {unknown} value
 * @param {number[]} range
 */
export const isWithin = (value, [least, most]) =>
  typeof value === "number" && Number.isInteger(value) && value >= least && value <= most;

/** @param {string} setup */
const wordsOf = (setup) =>
  setup
    .trim()
    .split(/[\s,]+/)
    .filter(Boolean);

/** Such as `0,1,2,3,scan,no_ring`. @param {import("./state.js").State} state */
export const writeSearch = ({ study: { picked }, finder, mistakes }) =>
  [...(picked.length === 2 ? picked.flat() : []), finder, ...mistakes].join();

/**
 * What a value says of the search, if anything. Cells that are not two of these tiles are named as
 * `badWords`, as is any unknown name, and the rest still holds.
 * @param {string} setup
 * @param {number[][]} cells
 */
export function readSearch(setup, cells) {
  const words = wordsOf(setup);
  const ends = [0, 2].map((at) => /** @type {Cell} */ (words.slice(at, at + 2).map(Number)));
  const picked = areTwoTiles(cells, ends) ? ends : undefined;
  const finder = FINDERS.find((name) => words.includes(name));
  const mistakes = allMistakes().filter((name) => words.includes(name));
  const numbers = words.filter((word) => Number.isFinite(Number(word)));
  if (!finder && mistakes.length === 0 && numbers.length < 4) return undefined;

  /** @type {(string | undefined)[]} */
  const known = [finder, ...mistakes, ...numbers];
  const badWords = words.filter((word) => !known.includes(word));
  if (!picked && numbers.length > 0) badWords.unshift(numbers.join());
  return { picked, finder: finder ?? "bfs", mistakes, ...(badWords.length > 0 && { badWords }) };
}

/** Such as `cases,seed:7,count:100,…`. @param {Settings} suite */
export function writeSuite(suite) {
  const names = /** @type {(keyof Settings)[]} */ (Object.keys(DEFAULT_SUITE));
  return [
    "cases",
    ...names.map((name) => `${name}:${suite[name] === null ? "any" : Number(suite[name])}`),
  ].join();
}

/**
 * The suite that a value names, if it names one, and the words in it that mean nothing.
 * @param {string} setup
 */
export function readSuite(setup) {
  const [first, ...words] = wordsOf(setup);
  if (first !== "cases") return undefined;
  const suite = { ...DEFAULT_SUITE };
  const badWords = words.filter((word) => {
    const [, name, text] = word.match(/^(\w+):(\d+|any)$/) ?? [];
    const value = settingOf(name, text);
    if (value !== undefined) Object.assign(suite, { [name]: value });
    return value === undefined;
  });
  return { suite, badWords };
}

/**
 * @param {string} name
 * @param {string} text
 */
function settingOf(name, text) {
  const number = Number(text);
  if (name === "turns" && text === "any") return null;
  if (["ring", "stones", "paths"].includes(name)) return isWithin(number, [0, 1]) ? number === 1 : undefined;
  const range = new Map([...Object.entries(RANGES), ["turns", [1, 9]]]).get(name);
  return range && isWithin(number, range) ? number : undefined;
}
