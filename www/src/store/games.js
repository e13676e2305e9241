// Games in progress, one to a slot.
import { internal_catalogue, load, save } from "#wasm";
import { fault, fingerprint, isObject } from "./storage.js";

/** @typedef {import("../sessions.js").Session} Session */

const PREFIX = "game-";
const OWN_SLOTS = ["relaxed", "journey", "daily", "lab"];
const LINK = "link-";
const MOST_LINK_SLOTS = 30;

/**
 * The slot of a game that came from a link or from attributes.
 * @param {string} source
 */
export const linkSlot = (source) => LINK + fingerprint(source);

/** @param {string} slot */
export const isLinkSlot = (slot) => slot.startsWith(LINK);

/**
 * @param {Record<string, any>} item
 * @param {string} slot
 * @returns {Session}
 */
export function checkGame({ mode, asked, options, level, date, save: text }, slot) {
  /** @type {Record<string, boolean>} */
  const isComplete = {
    relaxed: isObject(asked) && isObject(options),
    journey: Number.isInteger(level) && level >= 1 && level <= internal_catalogue().pars.length,
    daily: /^\d{4}-\d\d-\d\d$/.test(date),
    puzzle: [asked, options].every((value) => value === undefined || isObject(value)),
  };
  if (isComplete[mode] !== true) throw fault("bad_data");
  return { game: load(text), context: { mode, slot, asked, options, level, date } };
}

export class Games {
  /** Each slot as this tab last saw it. @type {Map<string, string | null>} */
  seen = new Map();

  /** @param {import("./storage.js").Items} items */
  constructor(items) {
    this.items = items;
  }

  slots() {
    return this.items
      .names()
      .filter((name) => name.startsWith(PREFIX))
      .map((name) => name.slice(PREFIX.length));
  }

  /** @param {string} slot */
  text(slot) {
    return this.items.getText(PREFIX + slot);
  }

  /** @param {string} slot */
  savedAt(slot) {
    return Number(/"at":(\d+)/.exec(this.text(slot) ?? "")?.[1] ?? 0);
  }

  hasOwn() {
    return OWN_SLOTS.some((slot) => this.text(slot) !== null);
  }

  /** Of the player's own games, the one played last. */
  latest() {
    return OWN_SLOTS.reduce((latest, slot) => (this.savedAt(slot) > this.savedAt(latest) ? slot : latest));
  }

  /**
   * The caller frees the game.
   * @param {string} slot
   */
  read(slot) {
    const session = this.items.read(PREFIX + slot, (item) => checkGame(item, slot));
    this.seen.set(slot, this.text(slot));
    return session;
  }

  /** @param {Session} session */
  write({ game, context: { slot, ...context } }) {
    if (context.mode === "replay") return;
    const before = this.text(slot);
    const isNew = before === null;
    // Whatever someone else put there is checked first, so that it is kept if it cannot be read.
    if (!isNew && before !== this.seen.get(slot)) this.read(slot)?.game.free();
    const at = Math.max(
      Date.now(),
      ...OWN_SLOTS.map((other) => (other === slot ? 0 : this.savedAt(other) + 1)),
    );
    this.items.write(PREFIX + slot, { at, ...context, save: save(game) });
    this.seen.set(slot, this.text(slot));
    if (isNew) this.forgetOldLinks();
  }

  /**
   * Saves the clock, unless another tab has since made a move in this slot.
   * @param {Session} session
   */
  touch(session) {
    if (this.text(session.context.slot) === this.seen.get(session.context.slot)) this.write(session);
  }

  forgetOldLinks() {
    const links = this.slots().filter(isLinkSlot);
    links.sort((a, b) => this.savedAt(b) - this.savedAt(a));
    for (const slot of links.slice(MOST_LINK_SLOTS)) {
      // Reading it first keeps it, if it cannot be read.
      this.read(slot)?.game.free();
      this.items.remove(PREFIX + slot);
    }
  }
}
