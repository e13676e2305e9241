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
