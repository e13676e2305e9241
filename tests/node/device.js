// A store over a `localStorage` of its own.
import { Store } from "../../www/src/game/store/store.js";

class FakeStorage {
  #quota = Infinity;

  #size() {
    return Object.entries(this).reduce((size, [key, text]) => size + key.length + text.length, 0);
  }
  /** In characters. As in a browser, a write that makes nothing longer always succeeds. */
  leaveRoom(room) {
    this.#quota = this.#size() + room;
  }
  getItem(key) {
    return this[key] ?? null;
  }
  setItem(key, text) {
    const growth = text.length - (this[key]?.length ?? -key.length);
    if (growth > 0 && this.#quota < Infinity && this.#size() + growth > this.#quota)
      throw new DOMException("", "QuotaExceededError");
    this[key] = text;
  }
  removeItem(key) {
    delete this[key];
  }
}

export const newDevice = () => {
  Object.defineProperty(globalThis, "localStorage", { value: new FakeStorage(), configurable: true });
  return new Store("key");
};
