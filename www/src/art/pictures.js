// The faces to show right now, while their set may still be on its way.
import { chooseFaces, loadSet } from "./sets.js";

/** @typedef {import("./paint-face.js").Face} Face */

/** Tiles stay blank for this long, and then show numbers until their pictures come. */
const PATIENCE_MS = 1500;

/** @type {Face[]} */
const NO_FACES = [];

export class Pictures {
  /** By set. One that is late or has failed has no faces. @type {Map<string, Face[] | undefined>} */
  sets = new Map();
  /** @type {{set?: Face[], hash?: number, faces?: Face[]}} */
  chosen = {};

  /** @param {() => void} onChange */
  constructor(onChange, load = loadSet) {
    this.onChange = onChange;
    this.load = load;
  }

  /**
   * A set in its own order. It is `undefined` at first, and empty if tiles must make do with numbers.
   * @param {string} id
   */
  set(id) {
    if (!this.sets.has(id)) this.fetch(id);
    return this.sets.get(id);
  }

  /**
   * A game's faces by kind, from 1. The list is the same object for as long as the game is the same.
   * @param {string} id
   * @param {number} [hash]
   */
  faces(id, hash) {
    const set = this.set(id);
    if (set !== this.chosen.set || hash !== this.chosen.hash)
      this.chosen = { set, hash, faces: set && chooseFaces(set, hash) };
    return this.chosen.faces;
  }

  /** @param {string} id */
  async fetch(id) {
    const show = (/** @type {Face[]} */ faces) => {
      this.sets.set(id, faces);
      this.onChange();
    };
    this.sets.set(id, undefined);
    const timer = setTimeout(show, PATIENCE_MS, NO_FACES);
    const faces = await this.load(id).catch(() => NO_FACES);
    clearTimeout(timer);
    show(faces);
  }
}
