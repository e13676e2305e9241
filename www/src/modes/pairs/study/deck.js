// The pairs that this device's pupil has missed, in any activity. The module says when each is due.
import { dueCards, noteCard } from "../../../engine/pairs.js";
import { today } from "../../../game/dates.js";
import { readDeck, writeDeck } from "../../../game/store/review.js";
import { fingerprint, Items } from "../../../game/store/storage.js";
import { partsOf } from "../sides.js";

/** @typedef {import("../sides.js").Pair} Pair */
/** @typedef {import("../../../game/store/review.js").Entry} Entry */

/** Storage is read afresh for each use, so two tabs share one deck. */
export class Deck {
  /** @param {import("../../../game/controller.js").GameController} controller */
  constructor({ store, context }) {
    // A course knows who is playing, and pupils may share a browser.
    const { student } = /** @type {import("../pupil.js").PairsContext} */ (context);
    this.items = student ? new Items(`lianliankan-course:${student}`) : store.items;
  }

  read() {
    return readDeck(this.items);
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
    writeDeck(this.items, { cards, entries });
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
