// The events that the element sends.

/** @typedef {import("../../game/controller.js").Update} Update */

/** @type {Partial<Record<import("../../engine/engine.js").Effect["type"], string>>} */
const EVENTS = {
  matched: "lianliankan-match",
  shuffled: "lianliankan-shuffle",
  won: "lianliankan-won",
  lost: "lianliankan-lost",
};

/** Those too that a pupil's attempt and the lab send. */
export const ALL_EVENTS = [...Object.values(EVENTS), "lianliankan-finished", "lianliankan-marked"];

export class Outbox {
  /** Events wait here while an earlier one's listener is calling back into the game. @type {Event[]} */
  waiting = [];

  /** @param {EventTarget} target */
  constructor(target) {
    this.target = target;
  }

  /** @param {Update} update */
  follow({ effects, events, snapshot: { state, assisted, watched } }) {
    const types = watched ? [] : effects.flatMap((effect) => EVENTS[effect.type] ?? []);
    this.send([...types.map((type) => ({ type, detail: { state, assisted } })), ...events]);
  }

  /** @param {Update["events"]} events */
  send(events) {
    const isSending = this.waiting.length > 0;
    for (const { type, detail } of events)
      this.waiting.push(new CustomEvent(type, { detail, bubbles: true, composed: true }));
    while (!isSending && this.waiting.length > 0) {
      this.target.dispatchEvent(this.waiting[0]);
      this.waiting.shift();
    }
  }
}
