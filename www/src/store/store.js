// All that one element remembers: settings, progress and games, and the file that carries them.
import { checkGame, Games } from "./games.js";
import { checkProgress, merge, NO_PROGRESS } from "./progress.js";
import { checkSettings } from "./settings.js";
import { fault, Items, isObject, parseVersioned, VERSION } from "./storage.js";

const FORMAT = "lianliankan-progress";

export class Store {
  /** All that this tab has earned, in case some of it could not be stored at the time. */
  earned = NO_PROGRESS;

  /** @param {string | null} key */
  constructor(key) {
    this.persists = Boolean(key);
    this.items = new Items(key);
    this.games = new Games(this.items);
    this.settings = this.items.read("settings", checkSettings) ?? checkSettings({});
  }

  /**
   * Storage is read afresh before each write, here and below, so that other tabs' changes stay, and so
   * do settings that only a later release knows.
   * @param {Partial<import("./settings.js").Settings>} change
   */
  changeSettings(change) {
    Object.assign(this.settings, change);
    this.items.write("settings", { ...this.items.read("settings", (item) => item), ...change });
  }

  progress() {
    return merge(this.items.read("progress", checkProgress) ?? NO_PROGRESS, this.earned);
  }

  /** @param {import("./progress.js").Progress} added */
  addProgress(added) {
    this.earned = merge(this.earned, added);
    this.items.write("progress", this.progress());
  }

  exportFile() {
    const progress = this.progress();
    /** @type {Record<string, unknown>} */
    const games = {};
    for (const slot of this.games.slots()) {
      this.games.read(slot)?.game.free();
      const text = this.games.text(slot);
      if (text !== null) games[slot] = JSON.parse(text);
    }
    const file = {
      format: FORMAT,
      version: VERSION,
      settings: this.settings,
      progress,
      games,
      kept: this.items.kept(),
    };
    return JSON.stringify(file, null, 1);
  }

  /**
   * Adds a file's progress to what is here. All of it is checked before any is taken. Where both
   * have a game in one slot, `isWorthKeeping` decides whether the one here stays.
   * @param {string} text
   * @param {(session: import("../sessions.js").Session) => boolean} isWorthKeeping
   */
  importFile(text, isWorthKeeping) {
    if (!text.includes(FORMAT)) throw fault("not_progress");
    const file = parseVersioned(text);
    if (file.format !== FORMAT || ![file.settings, file.progress, file.games].every(isObject))
      throw fault("bad_data");
    const progress = checkProgress(file.progress);
    const sessions = [];
    try {
      // Oldest first, so that the game played last is the one that resumes.
      const games = Object.entries(file.games).sort(([, a], [, b]) => a?.at - b?.at);
      for (const [slot, item] of games) sessions.push(checkGame(Object(item), slot));
      this.addProgress(progress);
      this.changeSettings(checkSettings(file.settings));
      const taken = [];
      for (const session of sessions) {
        const here = this.games.read(session.context.slot);
        if (!here || !isWorthKeeping(here)) {
          this.games.write(session);
          taken.push(session.context.slot);
        }
        here?.game.free();
      }
      return taken;
    } finally {
      for (const session of sessions) session.game.free();
    }
  }
}
