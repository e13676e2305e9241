// Which backdrop and which pictures a game gets.
import { BACKDROPS, backdropFor } from "./backdrops.js";
import { NO_FACES } from "./pictures.js";
import { SETS } from "./sets.js";

/** @typedef {import("./paint-face.js").Face} Face */

/**
 * Faces go by kind, from 1. They are `undefined` while they load, and a kind with none shows its number.
 * @typedef {object} Art
 * @property {import("./backdrops.js").BackdropInfo} backdrop
 * @property {Face[] | undefined} faces
 * @property {Face[] | undefined} fixedFaces The player's set in its own order, for the lab.
 */

/** @type {(settings: {pictures: string}, chapter?: string) => string} */
const setFor = ({ pictures }, chapter) => (pictures === SETS[0].id && chapter) || pictures;

/**
 * Loads what the first board is likely to show, before it is dealt.
 * @param {import("./pictures.js").Pictures} pictures
 * @param {{pictures: string}} settings
 * @param {boolean} isPage There, only the guided board's `kinds` are known, and it is of the first chapter.
 * @param {number} [kinds]
 */
export const requestFirstFaces = (pictures, settings, isPage, kinds) =>
  pictures.request(pictures.enoughOf(setFor(settings, isPage && kinds ? BACKDROPS[0].id : undefined), kinds));

/**
 * @param {import("./pictures.js").Pictures} pictures
 * @param {{background: string, pictures: string, tiles: string}} settings
 * @param {{hash?: number, chapter?: string, kinds?: number}} game The hash of its first board, unless it must always look the
 *   same. A chapter is a backdrop's id, and brings its own faces in place of the first set, if they can be
 *   had. With `kinds`, no more faces than that will be shown.
 * @returns {Art}
 */
export function chooseArt(pictures, settings, { hash, chapter, kinds }) {
  const wanted = chapter ?? settings.background;
  const backdrop = wanted === "auto" ? BACKDROPS[(hash ?? 0) % BACKDROPS.length] : backdropFor(wanted);
  if (settings.tiles === "numbers") return { backdrop, faces: NO_FACES, fixedFaces: NO_FACES };
  const set = setFor(settings, chapter);
  const few = hash === undefined ? pictures.enoughOf(set, kinds) : set;
  if (few !== set) return { backdrop, faces: pictures.set(few), fixedFaces: undefined };
  const faces = pictures.faces(pictures.set(set) === NO_FACES ? settings.pictures : set, hash);
  return { backdrop, faces, fixedFaces: pictures.set(settings.pictures) };
}
