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

/**
 * @param {import("./pictures.js").Pictures} pictures
 * @param {{background: string, pictures: string, tiles: string}} settings
 * @param {{hash?: number, chapter?: string, kinds?: number}} game The hash of its first board, unless it must always look the
 *   same. A chapter is a backdrop's id, and brings that backdrop's pictures in place of the first set, if they can be
 *   had. With `kinds`, no more faces than that will be shown.
 * @returns {Art}
 */
export function chooseArt(pictures, settings, { hash, chapter, kinds }) {
  const wanted = chapter ?? settings.background;
  const backdrop = wanted === "auto" ? BACKDROPS[(hash ?? 0) % BACKDROPS.length] : backdropFor(wanted);
  if (settings.tiles === "numbers") return { backdrop, faces: NO_FACES, fixedFaces: NO_FACES };
  const bringsSet = chapter && settings.pictures === SETS[0].id;
  const set = bringsSet ? backdrop.set : settings.pictures;
  const few = hash === undefined ? pictures.enoughOf(set, kinds) : set;
  if (few !== set) return { backdrop, faces: pictures.set(few), fixedFaces: undefined };
  const hasOwnSet = bringsSet && pictures.set(backdrop.set) !== NO_FACES;
  const faces = pictures.faces(hasOwnSet ? backdrop.set : settings.pictures, hash);
  return { backdrop, faces, fixedFaces: pictures.set(settings.pictures) };
}
