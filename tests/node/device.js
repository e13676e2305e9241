// A store over a `localStorage` of its own.
import { Store } from "../../www/src/game/store/store.js";

class FakeStorage {
  getItem(key) {
    return this[key] ?? null;
  }
  setItem(key, text) {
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
