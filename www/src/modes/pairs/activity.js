// A teacher's list with its settings, and the text that carries it in links and files. See docs/formats.md.
import { packJson, unpackJson } from "../../game/store/packed.js";
import { fault, isObject } from "../../game/store/storage.js";
import { areEditions } from "./editions.js";

/** @typedef {import("./sides.js").Pair} Pair */

/**
 * @typedef {object} Settings
 * @property {string} title
 * @property {number} per_round
 * @property {number} seconds For each round. With 0 there is no limit.
 * @property {boolean} hints
 * @property {2 | "any"} turns
 * @property {boolean} study Whether flip cards come before the first board.
 * @property {[string, string]} voices The language in which each side is read aloud, or "" for silence.
 */

/** @typedef {Settings & {pairs: Pair[], editions?: import("./editions.js").Packed[]}} Activity */

/** @type {Settings} */
export const DEFAULTS = {
  title: "",
  per_round: 8,
  seconds: 0,
  hints: true,
  turns: 2,
  study: false,
  voices: ["", ""],
};

const VERSION = 1;
/** Of the unpacked text. */
export const MOST_BYTES = 20_000_000;

/** @param {Activity} activity */
export function pack(activity) {
  const own = Object.entries(activity).filter(
    ([name, value]) => name === "pairs" || String(value) !== String(Object(DEFAULTS)[name]),
  );
  return packJson(VERSION, Object.fromEntries(own));
}

/**
 * The pairs themselves are checked by the module, when they are dealt.
 * @param {string} text
 * @returns {Activity}
 */
export function unpack(text) {
  const given = unpackJson(text, VERSION, MOST_BYTES);
  const activity = { ...DEFAULTS, ...given };
  try {
    if (isObject(given) && isSound(activity) && areEditions(activity.editions ?? [])) return activity;
  } catch {
    // The fault below says all that the reader can act on.
  }
  throw fault("bad_activity");
}

/** @param {Record<string, any>} activity */
const isSound = ({ title, pairs, seconds, hints, study, voices }) =>
  Array.isArray(pairs) &&
  Array.isArray(voices) &&
  [title, voices[0], voices[1]].every((text) => typeof text === "string") &&
  [hints, study].every((value) => typeof value === "boolean") &&
  Number.isInteger(seconds) &&
  seconds >= 0 &&
  seconds <= 3600;
