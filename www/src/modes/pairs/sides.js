// The pairs of a list, as the page holds them.
import { fingerprint } from "../../game/store/storage.js";

/** @typedef {string | {image: string, text: string}} Side A text, or a picture's `data:` URL with its name. */
/** @typedef {[Side, Side]} Pair */

/** @param {Side} side */
export const textOf = (side) => (typeof side === "string" ? side : side.text);

/** @param {Side} side */
export const imageOf = (side) => (typeof side === "string" ? undefined : side.image);

/**
 * Names a list whatever its title and settings.
 * @param {Pair[]} pairs
 */
export const listId = (pairs) => fingerprint(JSON.stringify(pairs));

/**
 * The row of the list that a tile is from, and its side. There is none for an empty cell.
 * @param {import("../../engine/engine.js").Snapshot["pairs"]} kinds
 * @param {number} kind
 * @param {import("../../engine/engine.js").Cell} cell
 */
export function tileAt(kinds, kind, cell) {
  const [row, , , frontCell] = kinds[kind - 1] ?? [];
  return row === undefined ? undefined : { row, side: Number(String(cell) !== String(frontCell)) };
}

/**
 * Whether a side is a picture whose name is in the other side's text, or holds it, as `red_apple` does `Apple`.
 * @param {Pair} pair
 * @param {number} side
 */
export function givesAnswerAway(pair, side) {
  const [name, answer] = [pair[side], pair[1 - side]].map((one) => {
    // Each Chinese character counts as a word.
    const words = textOf(one)
      .toLowerCase()
      .match(/\p{sc=Han}|(?:(?!\p{sc=Han})[\p{L}\p{M}])+|\p{N}+/gu);
    return ` ${words?.join(" ") ?? textOf(one)} `;
  });
  return Boolean(imageOf(pair[side])) && (name.includes(answer) || answer.includes(name));
}
