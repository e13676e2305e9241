// The spaced review's deck, as it is stored.
import { fault, isObject } from "./storage.js";

/** @typedef {import("./storage.js").Items} Items */
/**
 * With a stand-in for each picture and recording.
 * @typedef {{pair: import("../../modes/pairs/sides.js").Pair, voices: [string, string]}} Entry
 */
/** @typedef {{cards: import("#modules/pairs.js").Card[], entries: Record<string, Entry>}} Stored */

const NAME = "review";

/** @param {Items} items @returns {Stored} */
export const readDeck = (items) => items.read(NAME, checkDeck) ?? { cards: [], entries: {} };

/** @param {Items} items @param {Stored} deck */
export const writeDeck = (items, deck) => items.write(NAME, deck);

/**
 * Adds another device's cards, as the older ones. A pair that is here already stays as it is.
 * @param {Items} items
 * @param {Stored} other
 */
export function addDeck(items, other) {
  const { cards, entries } = readDeck(items);
  const added = other.cards.filter(({ id }) => !cards.some((card) => card.id === id));
  if (added.length > 0)
    writeDeck(items, { cards: [...added, ...cards], entries: { ...other.entries, ...entries } });
}

/** @param {Record<string, any>} item @returns {Stored} */
export function checkDeck({ cards, entries }) {
  /** @param {any} two @param {(one: any) => boolean} isOne */
  const areTwo = (two, isOne) => Array.isArray(two) && two.length === 2 && two.every(isOne);
  const isText = (/** @type {unknown} */ text) => typeof text === "string";
  const isSide = (/** @type {any} */ side) =>
    isText(side) ||
    (isObject(side) && isText(side.text) && Object.values({ ...side, listen: "" }).every(isText));
  const isCard = (/** @type {any} */ { id, step, seen }) =>
    [id, seen].every(isText) &&
    step === step >>> 0 &&
    areTwo(entries[id]?.pair, isSide) &&
    areTwo(entries[id].voices, isText);
  if (!isObject(entries) || !Array.isArray(cards) || !cards.map(Object).every(isCard))
    throw fault("bad_data");
  return { cards, entries };
}
