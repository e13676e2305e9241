// Putting the lab's data into words.
import { en } from "./words/en.js";

/** @typedef {keyof typeof en} Phrase */
/** @typedef {(phrase: Phrase, ...values: unknown[]) => string} Say */

/**
 * The first of these names that is a phrase.
 * @param {string[]} names
 */
export const phraseOf = (...names) => /** @type {Phrase} */ (names.find((name) => name in en));

/** It never breaks across lines. @param {import("../engine/engine.js").Cell} cell */
export const cellText = ([row, col]) => `[${row},\u00a0${col}]`;

/**
 * @param {Say} say
 * @param {number} turns
 */
export const turnsText = (say, turns) => say(turns === 0 ? "no_turn" : "turns", turns);

/**
 * The sentence for an error from a file or from either module. A bad file's fields are its sentence's values.
 * @param {{say: Say, words: import("../ui/words/words.js").Words}} lab
 * @param {any} error
 */
export function explain({ say, words }, error) {
  const { code, ...fields } = error;
  const phrase = phraseOf(`file_${code}`);
  return phrase ? say(phrase, ...Object.values(fields)) : words.explain(error);
}
