// The events that the element sends.

/** @type {Partial<Record<import("../../engine/engine.js").Effect["type"], string>>} */
export const EVENTS = {
  matched: "lianliankan-match",
  shuffled: "lianliankan-shuffle",
  won: "lianliankan-won",
  lost: "lianliankan-lost",
};

/** Those too that screens send. */
export const ALL_EVENTS = [...Object.values(EVENTS), "lianliankan-finished", "lianliankan-marked"];

export class Outbox {
  /** Events wait here while an earlier one's listener is calling back into the game. @type {Event[]} */
  waiting = [];

  /** @param {EventTarget} target */
  constructor(target) {
    this.target = target;
  }

  /**
   * @param {import("../../engine/engine.js").Effect[]} effects
   * @param {import("../../engine/engine.js").Snapshot} snapshot
   */
  send(effects, { state, assisted }) {
    this.sendAll(
      effects.flatMap((effect) => EVENTS[effect.type] ?? []),
      { state, assisted },
    );
  }

  /**
   * @param {string[]} types
   * @param {object} detail
   */
  sendAll(types, detail) {
    const isSending = this.waiting.length > 0;
    for (const type of types)
      this.waiting.push(new CustomEvent(type, { detail: { ...detail }, bubbles: true, composed: true }));
    while (!isSending && this.waiting.length > 0) {
      this.target.dispatchEvent(this.waiting[0]);
      this.waiting.shift();
    }
  }
}
