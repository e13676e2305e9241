// The pairs that this device's pupil has missed, in any activity. The module says when each is due.
import { dueCards, noteCard } from "../../../engine/pairs.js";
import { today } from "../../../game/dates.js";
import { fault, fingerprint, Items, isObject } from "../../../game/store/storage.js";
import { partsOf } from "../sides.js";

/** @typedef {import("../sides.js").Pair} Pair */
/** @typedef {{pair: Pair, voices: [string, string]}} Entry With a stand-in for each picture and recording. */
/** @typedef {{cards: import("#modules/pairs.js").Card[], entries: Record<string, Entry>}} Stored */

const NAME = "review";

/** Storage is read afresh for each use, so two tabs share one deck. */
export class Deck {
  /** @param {import("../../../game/controller.js").GameController} controller */
  constructor({ store, context }) {
    // A course knows who is playing, and pupils may share a browser.
    const { student } = /** @type {import("../pupil.js").PairsContext} */ (context);
    this.items = student ? new Items(`lianliankan-course:${student}`) : store.items;
  }

  /** @returns {Stored} */
  read() {
    return this.items.read(NAME, check) ?? { cards: [], entries: {} };
  }

  /** What a review asks today. */
  due() {
    const { cards, entries } = this.read();
    return dueCards(cards, today()).map((id) => entries[id]);
  }

  /**
   * @param {Entry[]} seen
   * @param {boolean} wasKnown
   */
  note(seen, wasKnown) {
    let { cards, entries } = this.read();
    for (const entry of seen) {
      const id = idOf(entry.pair);
      cards = noteCard(cards, id, wasKnown, today());
      entries[id] = entry;
    }
    entries = Object.fromEntries(cards.map(({ id }) => [id, entries[id]]));
    this.items.write(NAME, { cards, entries });
  }
}

/** For `actions.perform`. @param {import("../../../game/controller.js").GameController} controller */
export const deckOf = (controller) => new Deck(controller);

/** The same words in another activity are the same pair, whichever is in front. @param {Pair} pair */
const idOf = (pair) =>
  fingerprint(
    JSON.stringify(
      pair
        .map(partsOf)
        .map(({ text, image, audio }) => text || image || audio)
        .sort(),
    ),
  );

/** @param {Record<string, any>} item @returns {Stored} */
function check({ cards, entries }) {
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
