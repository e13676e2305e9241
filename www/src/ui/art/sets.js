// The picture sets. Each is loaded when it is first shown.
import { loadWords } from "../words/words.js";

/** @typedef {import("./paint-face.js").Face} Face */

/**
 * @typedef {object} SetInfo
 * @property {string} id
 * @property {() => Promise<{default: Omit<Face, "set">[]}>} load
 */

/** @type {SetInfo[]} */
export const SETS = [
  { id: "classic", load: () => import("./sets/classic.json") },
  { id: "animals", load: () => import("./sets/animals.json") },
  { id: "food", load: () => import("./sets/food.json") },
  { id: "mahjong", load: () => import("./sets/mahjong.json") },
  { id: "nature", load: () => import("./sets/nature.json") },
  { id: "travel", load: () => import("./sets/travel.json") },
  { id: "festival", load: () => import("./sets/festival.json") },
];

/** The first faces of the first set. They are a file of their own too, since a small board needs no more. */
export const FIRST_FACES = { id: "first-faces", count: 8, load: () => import("./first-faces.json") };

/**
 * The faces of the set with this id, or else of the first set.
 * @param {string} id
 */
export async function loadSet(id) {
  const set = SETS.find((set) => set.id === id) ?? SETS[0];
  // Pictures can be played with even if their names do not come.
  const { load } = id === FIRST_FACES.id ? FIRST_FACES : set;
  const [faces] = await Promise.all([load(), loadWords([`pictures-${set.id}`]).catch(() => {})]);
  return faces.default.map((face) => ({ ...face, set: set.id }));
}

/**
 * A game's faces by kind, from 1: the whole set, in an order that the hash of its first board decides.
 * @template T
 * @param {T[]} faces
 * @param {number} [hash] With none, they keep the set's own order.
 */
export function chooseFaces(faces, hash) {
  if (hash === undefined) return faces;
  const left = [...faces];
  let state = hash;
  return faces.map(() => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    // Boards with hashes that lie close together must still differ from the first face on.
    const mixed = Math.imul(state ^ (state >>> 15), 0x2c1b3c6d) >>> 0;
    return left.splice(Math.floor((mixed / 2 ** 32) * left.length), 1)[0];
  });
}
