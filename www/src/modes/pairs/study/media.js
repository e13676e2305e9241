// The pictures and recordings of the pairs under review. They are in IndexedDB, since they would soon fill localStorage.
import { createStore, delMany, get, keys, setMany } from "idb-keyval";
import { withDeadline } from "../../../engine/on-demand.js";
import { mediaOf, standIn, withMedia } from "../sides.js";

/** @typedef {import("../sides.js").Pair} Pair */

/** Some browsers never answer. The review then goes on with its texts. */
const PATIENCE_MS = 2000;

/** @param {import("./deck.js").Deck} deck */
const storeOf = ({ items }) => createStore(`${items.prefix}review`, "media");

/**
 * Keeps those of these pairs, and drops those of the pairs that have left the deck.
 * @param {import("./deck.js").Deck} deck
 * @param {Pair[]} pairs
 */
export async function keepMedia(deck, pairs) {
  const store = storeOf(deck);
  await setMany(
    mediaOf(pairs).map((url) => [standIn(url), url]),
    store,
  );
  const kept = await keys(store);
  const wanted = mediaOf(Object.values(deck.read().entries).map(({ pair }) => pair));
  await delMany(
    kept.filter((name) => !wanted.includes(String(name))),
    store,
  );
}

/**
 * The pair with what its stand-ins stand for, as far as that is still kept.
 * @param {import("./deck.js").Deck} deck
 * @param {Pair} pair
 */
export async function restoreMedia(deck, pair) {
  const find = async (/** @type {string} */ name) => get(name, storeOf(deck));
  const found = await Promise.all(
    mediaOf([pair]).map(async (name) => [name, await withDeadline(find(name), PATIENCE_MS).catch(() => "")]),
  );
  return withMedia(pair, (name) => Object.fromEntries(found)[name]);
}
