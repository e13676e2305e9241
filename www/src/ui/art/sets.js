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

/**
 * The first faces of the first set and of the first chapter, which are all that a small board needs. Their names are
 * among the first set's.
 */
export const OPENINGS = [
  { id: "first-faces", of: "classic", count: 8, load: () => import("./first-faces.json") },
  { id: "first-animals", of: "tea-hills", count: 4, load: () => import("./first-animals.json") },
];

/**
 * The faces of the set or opening with this id.
 * @param {string} id
 * @param {SetInfo[]} sets
 */
export async function loadSet(id, sets = SETS) {
  const set = sets.find((set) => set.id === id) ?? sets[0];
  const { load } = OPENINGS.find((opening) => opening.id === id) ?? set;
  // A file published without pictures lacks their names too, and must not come to need them.
  if (FORM === "file") await load();
  // Pictures can be played with even if their names do not come.
  const [faces] = await Promise.all([load(), loadWords([`pictures-${set.id}`]).catch(() => {})]);
  return faces.default.map((face) => ({ ...face, set: set.id }));
}

/** A colour comes at most once in so many faces, while there are others to be had. */
const FACES_PER_COLOR = 6;

/**
 * A game's faces by kind, from 1: the whole set, in an order that the hash of its first board decides. However few
 * of them a board shows, they are spread over the colours.
 * @template {Pick<Face, "colors">} T
 * @param {T[]} faces
 * @param {number} [hash] With none, they keep the set's own order.
 */
export function chooseFaces(faces, hash) {
  if (hash === undefined) return faces;
  let left = faces;
  let state = hash;
  /** @type {Record<string, number>} */
  const used = {};
  const crowding = (/** @type {T} */ { colors }) => Math.max(...colors.map((color) => used[color] ?? 0));
  return faces.map((_, place) => {
    const most = Math.max(Math.floor(place / FACES_PER_COLOR), Math.min(...left.map(crowding)));
    const fitting = left.filter((face) => crowding(face) <= most);
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    // Boards with hashes that lie close together must still differ from the first face on.
    const mixed = Math.imul(state ^ (state >>> 15), 0x2c1b3c6d) >>> 0;
    const face = fitting[Math.floor((mixed / 2 ** 32) * fitting.length)];
    for (const color of face.colors) used[color] = (used[color] ?? 0) + 1;
    left = left.filter((other) => other !== face);
    return face;
  });
}
