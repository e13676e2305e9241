// What the game has to say: passing messages, faults that wait to be dismissed, and speech.

/** @typedef {{label: string, run(): unknown}} Offer */

/**
 * @typedef {object} Message
 * @property {string} text
 * @property {"good" | "bad" | "quiet"} [tone]
 * @property {import("preact").ComponentChildren} [picture]
 * @property {Offer[]} [offers]
 * @property {boolean} [holdsPlace] Its buttons stay where they are, since the player may be reaching for them.
 */

/** @typedef {{sentence(words: import("../../ui/words/words.js").Words): string, isAboutGame?: boolean}} Alert */

const PASSING_MS = 4000;

export class Notices {
  /** @type {Message | undefined} */
  passing;
  /** @type {Alert[]} */
  alerts = [];
  /** For screen readers. The count makes a new node, which is spoken even if its words are the same. */
  spoken = { text: "", count: 0 };
  timer = 0;

  /** @param {() => void} onChange */
  constructor(onChange) {
    this.onChange = onChange;
  }

  /** @param {string} text */
  speak(text) {
    this.spoken = { text, count: this.spoken.count + 1 };
    this.onChange();
  }

  /**
   * Shows a message for a few seconds; or, with none, clears the last.
   * @param {Message} [message]
   */
  show(message) {
    clearTimeout(this.timer);
    this.passing = message;
    if (message) this.timer = setTimeout(() => this.show(), PASSING_MS);
    this.onChange();
  }

  /** @param {Message} message */
  tell(message) {
    this.show(message);
    this.speak(message.text);
  }

  /** @param {Alert} alert */
  alert(alert) {
    this.alerts = [...this.alerts, alert];
    this.onChange();
  }

  dismiss() {
    this.alerts = this.alerts.slice(1);
    this.onChange();
  }

  /** Drops what was said about a game that has gone. */
  forgetGame() {
    this.alerts = this.alerts.filter((alert) => !alert.isAboutGame);
    this.show();
  }

  /**
   * The one message to show.
   * @param {Message} status What the state of the game calls for.
   * @param {import("../../ui/words/words.js").Words} words
   * @returns {Message}
   */
  current(status, words) {
    const { passing, alerts } = this;
    if (status.holdsPlace) return passing?.tone === "bad" ? { ...status, text: passing.text } : status;
    if (passing && (passing.tone === "bad" || alerts.length === 0)) return passing;
    if (alerts.length === 0) return status;
    return {
      text: alerts[0].sentence(words),
      tone: "bad",
      offers: [{ label: words.say("gotIt"), run: () => this.dismiss() }],
    };
  }
}
