// Whole states go out again and again, so that none needs to be acknowledged.

export const REPEAT_MS = 2000;

/** Sends the newest message soon after it changes, and every two seconds in any case. */
export class Repeater {
  /** @type {Uint8Array | undefined} */
  message;
  sentAt = -Infinity;
  timer = 0;

  /**
   * @param {number} gapMs The least time between two messages.
   * @param {(message: Uint8Array) => void} send
   */
  constructor(gapMs, send) {
    this.gapMs = gapMs;
    this.send = send;
  }

  /** @param {Uint8Array} message */
  set(message) {
    this.message = message;
    this.sendWithin(this.gapMs);
  }

  /** At once if the last message is that old, and otherwise when it is. @param {number} ms */
  sendWithin(ms) {
    clearTimeout(this.timer);
    const wait = this.sentAt + ms - performance.now();
    if (wait > 0) this.timer = setTimeout(() => this.flush(), wait);
    else this.flush();
  }

  /** A hidden tab's timers may run only once a minute, so whatever else wakes it calls this. */
  catchUp() {
    if (performance.now() - this.sentAt > 1.25 * REPEAT_MS) this.flush();
  }

  flush() {
    clearTimeout(this.timer);
    if (!this.message) return;
    this.sentAt = performance.now();
    this.timer = setTimeout(() => this.flush(), REPEAT_MS);
    this.send(this.message);
  }

  stop() {
    clearTimeout(this.timer);
    this.message = undefined;
  }
}
