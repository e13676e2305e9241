// The faces to show right now, while their set may still be on its way.
import { backdropFor } from "./backdrops.js";
import { chooseFaces, loadSet, OPENINGS } from "./sets.js";

/** @typedef {import("./paint-face.js").Face} Face */

/** Tiles stay blank for this long, and then show numbers until their pictures come. */
const PATIENCE_MS = 1500;

/** Tiles show their numbers. @type {Face[]} */
export const NO_FACES = [];

/** @param {string} id That of a set, an opening or a chapter. */
const loadFaces = (id) =>
  backdropFor(id).id === id
    ? import("./chapters.js").then(({ loadChapter }) => loadChapter(id))
    : loadSet(id);

export class Pictures {
  /** By set. One that is late or has failed has no faces. @type {Map<string, Face[]>} */
  sets = new Map();
  /** @type {Map<string, Promise<void>>} */
  requests = new Map();
  /** @type {{set?: Face[], hash?: number, faces?: Face[]}} */
  chosen = {};

  /** @param {() => void} onChange */
  constructor(onChange, load = loadFaces) {
    this.onChange = onChange;
    this.load = load;
  }

  /**
   * What to ask for in place of a set, for a board that shows its faces in their own order.
   * @param {string} id
   * @param {number} [kinds]
   */
  enoughOf(id, kinds) {
    const opening = OPENINGS.find(({ of, count }) => of === id && kinds && kinds <= count);
    return opening && !this.sets.get(id)?.length ? opening.id : id;
  }

  /**
   * Resolves once there is something to show for a set: its faces, or numbers.
   * @param {string} id
   */
  request(id) {
    const request = this.requests.get(id) ?? new Promise((resolve) => this.fetch(id, resolve));
    this.requests.set(id, request);
    return request;
  }

  /**
   * A set in its own order. It is `undefined` until there is something to show.
   * @param {string} id
   */
  set(id) {
    this.request(id);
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

  /**
   * @param {string} id
   * @param {() => void} onShown
   */
  async fetch(id, onShown) {
    const show = (/** @type {Face[]} */ faces) => {
      this.sets.set(id, faces);
      onShown();
      this.onChange();
    };
    const timer = setTimeout(show, PATIENCE_MS, NO_FACES);
    const faces = await this.load(id).catch(() => NO_FACES);
    clearTimeout(timer);
    show(faces);
  }
}
