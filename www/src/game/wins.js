// Stores each win at once, and adds it to the player's progress when the module for that has come.
import { loadPlanner } from "../engine/game.js";
import { once } from "../engine/on-demand.js";
import { fingerprint, PENDING_WIN } from "./store/storage.js";

/** The player's progress and ghosts, with their module. */
export const loadEarnings = once(
  async () => (await Promise.all([import("./store/earnings.js"), loadPlanner()]))[0],
);

/**
 * For a view that shows the player's progress.
 * @template Part
 * @param {Promise<Part>} part
 */
export const withEarnings = async (part) => (await Promise.all([part, loadEarnings()]))[0];

export class Wins {
  isOpen = true;

  /** @param {import("./controller.js").GameController} controller */
  constructor(controller) {
    this.controller = controller;
  }

  /** @param {import("./controller.js").Update} update */
  follow({ cause, effects, snapshot: { result, watched } }) {
    const { store, game, context } = this.controller;
    // An old Daily offers today's, unless the progress says that that is won. A link's board may be today's.
    const mayBeDaily = ["daily", "puzzle", "race"].includes(context.mode) && !context.options;
    if (cause === "start" && (mayBeDaily || store.items.namesFrom(PENDING_WIN).length > 0)) this.collect();
    if (!result || watched || !effects.some(({ type }) => type === "won")) return;
    this.controller.amend({ gains: undefined });
    if (!result.record && !result.stars && !result.day) return;
    const win = {
      win: result,
      at: Date.now(),
      isLate: context.isLate,
      save: result.ghost && game.write("replay"),
      waited: context.atOnce ? undefined : true,
    };
    const name = PENDING_WIN + fingerprint(JSON.stringify(win));
    store.items.write(name, win);
    this.collect(name);
  }

  /** @param {string} [name] Of the win that the game in play has just made. */
  async collect(name) {
    const { controller } = this;
    const { game } = controller;
    const { loaded } = loadEarnings;
    // If the module cannot be had now, the wins wait in storage for a later game.
    const earnings = loaded ?? (await loadEarnings().catch(() => undefined));
    const gains = earnings?.collectWins(controller.store).get(name ?? "");
    if (!this.isOpen || game !== controller.game) return;
    if (gains) controller.amend({ gains });
    if (!loaded) controller.announce();
  }

  close() {
    this.isOpen = false;
  }
}
