// The pairs of a list, as the page holds them.
import { fingerprint } from "../../game/store/storage.js";

/**
 * See "Sides" in docs/interface.md.
 * @typedef {{text: string, image?: string, reading?: string, tex?: string, audio?: string, listen?: boolean}} Parts
 */
/** @typedef {string | Parts} Side */
/** @typedef {[Side, Side]} Pair */

/** @param {Side} side @returns {Parts} */
export const partsOf = (side) => (typeof side === "string" ? { text: side } : side);

/**
 * A side with some parts changed, and no empty ones. Each side has one such form, since ids are made of it.
 * @param {Side} side
 * @param {Partial<Parts>} change
 * @returns {Side}
 */
export function sideWith(side, change) {
  const { image, text, reading, tex, audio, listen } = { ...partsOf(side), ...change };
  const parts = Object.entries({ image, text, reading, tex, audio, listen }).filter(
    ([name, value]) => value || name === "text",
  );
  return parts.length === 1 ? text : /** @type {Parts} */ (Object.fromEntries(parts));
}

/**
 * Whether any side of a list has such a part.
 * @param {Pair[]} pairs
 * @param {keyof Parts} part
 */
export const hasPart = (pairs, part) => pairs.some((pair) => pair.some((side) => partsOf(side)[part]));

/** @param {Side} side */
export const textOf = (side) => partsOf(side).text;

/** @param {Side} side */
export const imageOf = (side) => partsOf(side).image;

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

/**
 * The URLs of some pairs' pictures and recordings.
 * @param {Pair[]} pairs
 */
export const mediaOf = (pairs) =>
  pairs.flat().flatMap((side) => [partsOf(side).image ?? [], partsOf(side).audio ?? []].flat());

/**
 * A pair with another URL for each picture and recording, or with none.
 * @param {Pair} pair
 * @param {(url: string) => string | undefined} replace
 */
export const withMedia = (pair, replace) =>
  /** @type {Pair} */ (
    pair.map((side) => {
      const { image, audio } = partsOf(side);
      return sideWith(side, { image: image && replace(image), audio: audio && replace(audio) });
    })
  );

/**
 * Pictures and recordings are too large to store at every move. This still tells two of them apart.
 * @param {string} url
 */
export const standIn = (url) => `data:,${fingerprint(url)}`;
