// All that one element remembers: settings, progress and games.
import { Games } from "./games.js";
import { checkSettings } from "./settings.js";
import { Items } from "./storage.js";

export class Store {
  /**
   * All that this tab has earned, in case some of it could not be stored at the time. See earnings.js.
   * @type {import("../../engine/progress.js").Progress | undefined}
   */
  earned;

  /** @param {string | null} key */
  constructor(key) {
    this.persists = Boolean(key);
    this.items = new Items(key);
    this.games = new Games(this.items);
    this.settings = this.items.read("settings", checkSettings) ?? checkSettings({});
  }

  /**
   * Storage is read afresh before each write so that other tabs' changes stay, and so
   * do settings that only a later release knows.
   * @param {Partial<import("./settings.js").Settings>} change
   */
  changeSettings(change) {
    this.settings = { ...this.settings, ...change };
    this.items.write("settings", { ...this.items.read("settings", (item) => item), ...change });
  }
}
