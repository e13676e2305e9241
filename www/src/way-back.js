// Ways back to a game that the player has left. With them, no action needs a question first.

import { internal_details, load, save } from "#wasm";
import { fromOptions, isUnfinished } from "./sessions.js";
import { isLinkSlot } from "./store/games.js";

/** @typedef {import("./app.js").App} App */
/** @typedef {import("./ui/notice.js").Action} Action */

export class WayBack {
  /** The last unfinished game to be overwritten. @type {{text: string, context: import("./sessions.js").Context} | undefined} */
  replaced;
  /** It is offered in the notice strip until the new game's first move, and then only in a dialog. */
  isFresh = false;
  /** The slot of the puzzle that the host page set. @type {string | undefined} */
  hostSlot;

  /** @param {App} app */
  constructor(app) {
    this.app = app;
  }

  /**
   * Call it before `next` takes the place of whatever is in its slot. Without `next`, the present game is
   * about to be restarted.
   * @param {import("./sessions.js").Session} [next]
   */
  remember(next) {
    const { app } = this;
    const slot = next?.context.slot ?? app.context.slot;
    const old = slot === app.context.slot ? app : app.store.games.read(slot);
    const isContinued = next && internal_details(next.game).cursor > 0;
    if (old && isUnfinished(old) && !isContinued) {
      this.replaced = { text: save(old.game), context: old.context };
      this.isFresh = true;
    }
    if (old !== app) old?.game.free();
  }

  /** The game that this one replaces is kept in its turn. */
  goBack() {
    const { app, replaced } = this;
    if (!replaced) return;
    this.replaced = undefined;
    if (app.context.slot === replaced.context.slot) this.remember();
    this.isFresh = false;
    app.play({ game: load(replaced.text), context: replaced.context });
  }

  /** @returns {import("./ui/notice.js").Message | undefined} */
  message() {
    const { words, details } = this.app;
    this.isFresh &&= details.cursor === 0;
    if (!this.isFresh) return undefined;
    return {
      text: words.say("replaced"),
      tone: "quiet",
      actions: [{ label: words.say("goBack"), run: () => this.goBack() }],
    };
  }

  /**
   * From a link's game to the player's own, or from any other game to the host page's puzzle.
   * @returns {Action[]}
   */
  actions() {
    const { app, hostSlot } = this;
    const { host, context, store, words } = app;
    if (host._page && parent === window) {
      const hasOwnGame = isLinkSlot(context.slot) && store.games.hasOwn();
      return hasOwnGame
        ? [{ label: words.say("backToOwn"), run: () => app.switchTo(fromOptions({}, store)) }]
        : [];
    }
    if (!hostSlot || hostSlot === context.slot || store.games.text(hostSlot) === null) return [];
    return [{ label: words.say("backToPuzzle"), run: () => app.resume(hostSlot) }];
  }
}
