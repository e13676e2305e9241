// The page's address and history. Each open screen has an entry, so that the browser's Back button leaves it.
// The page never travels through history by itself, since that would race with the player's next step: an
// entry whose screen was closed by other means is used again, or passed over by the next Back.
import { parametersOf } from "../links.js";

export class Address {
  /** Tells this visit's entries from those of other links. */
  visit = Math.random();
  /** How many entries lie between the present one and the visit's first. */
  depth = 0;
  href = location.href;
  /** The game that the address opened. @type {string | undefined} */
  linkedGame;
  /** @type {string[]} */
  screens = [];

  /**
   * @param {() => void} onLink The player has gone to another link to this page.
   * @param {() => void} onBack
   */
  constructor(onLink, onBack) {
    this.onLink = onLink;
    this.onBack = onBack;
    // A reload keeps the entries.
    if (history.state?.visit) Object.assign(this, { visit: history.state.visit, depth: history.state.depth });
    this.write("replaceState");
    addEventListener("popstate", () => this.follow());
  }

  /** @param {"pushState" | "replaceState"} method */
  write(method) {
    try {
      history[method]({ ...history.state, visit: this.visit, depth: this.depth }, "", this.href);
    } catch {
      // Some viewers of local files keep no history.
    }
  }

  follow() {
    const { visit = Math.random(), depth = 0 } = history.state ?? {};
    const wentBack = depth < this.depth;
    this.depth = depth;
    if (visit !== this.visit) {
      Object.assign(this, { visit, href: location.href, linkedGame: undefined, screens: [] });
      this.write("replaceState");
      return this.onLink();
    }
    this.write("replaceState");
    if (!wentBack) return;
    if (this.screens.length > 0) this.onBack();
    else history.go(-depth - 1);
  }

  /**
   * @param {import("../../game/store/games.js").Context} context
   * @param {string[]} screens
   */
  reflect({ slot, level, date }, screens) {
    const game = [slot, level, date].join();
    this.linkedGame ??= game;
    // A live room writes its own address, and takes it away again.
    this.href = location.href;
    const parameters = [...parametersOf(location)];
    // Otherwise a reload would go back to what the player has left.
    const kept = parameters.filter(([name]) =>
      game === this.linkedGame
        ? !this.screens.includes(name) || screens.includes(name)
        : /^(lang|live)$/.test(name),
    );
    // A reload comes back to a two-player match.
    if (screens.includes("duel") && !kept.some(([name]) => name === "duel")) kept.push(["duel", ""]);
    if (String(kept) !== String(parameters)) this.setParameters(kept);
    this.screens = screens;
    while (this.depth < screens.length) {
      this.depth++;
      this.write("pushState");
    }
  }

  /** @param {string[][]} kept */
  setParameters(kept) {
    this.href =
      location.href.replace(/[?#].*/, "") + (kept.length > 0 ? `#${new URLSearchParams(kept)}` : "");
    this.write("replaceState");
  }
}
