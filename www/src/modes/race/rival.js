// Who a player races. Whoever it is, their whole game is a save in the context of the player's own.

/**
 * @typedef {object} Rival
 * @property {"friend" | "best" | "computer"} kind
 * @property {string} save
 * @property {string} [name] As a friend typed it.
 * @property {string} [answer] The text of a friend's link, if it answers a challenge.
 * @property {number} [rung] The computer's, from 0.
 */

/** The computer's names, from the lowest rung up. Each is also a picture in the set of animals. */
export const RUNGS = /** @type {const} */ ([
  "Snail",
  "Turtle",
  "Panda",
  "Monkey",
  "Rabbit",
  "Fox",
  "Tiger",
  "Eagle",
]);

/**
 * A friend's name keeps its own direction inside a sentence.
 * @param {Omit<Rival, "save">} rival
 * @param {import("../../ui/words/words.js").Words} words
 */
export function nameOf({ kind, name, rung = 0 }, words) {
  const say = words.from("race");
  if (kind === "computer") return say(RUNGS[rung] ?? "computer");
  if (kind === "best") return say("yourBest");
  return name ? `\u2068${name}\u2069` : say("friend");
}
