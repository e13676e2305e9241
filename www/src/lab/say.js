// Putting the lab's data into words.

/** @typedef {import("../ui/words/catalogues.js").Key<"lab">} Phrase */
/** @typedef {import("../ui/words/words.js").Say<"lab">} Say */

/**
 * The first of these names that is a phrase.
 * @param {Say} say
 * @param {string[]} names
 */
export const phraseOf = (say, ...names) => /** @type {Phrase} */ (names.find(say.has));

/** A cell as `[1, 2]`, with a space that does not break. @param {import("../engine/engine.js").Cell} cell */
export const cellText = ([row, col]) => `[${row},\u00a0${col}]`;

/**
 * @param {Say} say
 * @param {number} turns
 */
export const turnsText = (say, turns) => say(turns === 0 ? "no_turn" : "turns", { count: turns });

/**
 * @param {Say} say
 * @param {import("../engine/lab.js").Note} note
 */
export const tellNote = (say, note) => say(phraseOf(say, `note_${note.name}`), note);

/**
 * The sentence for an error from a file or from either module. A bad file's fields are its sentence's values.
 * @param {{say: Say, words: import("../ui/words/words.js").Words}} lab
 * @param {any} error
 */
export function explain({ say, words }, error) {
  const phrase = phraseOf(say, `file_${error.code}`);
  return phrase ? say(phrase, error) : words.explain(error);
}
