// Ways back to a game that the player has left. With them, no action needs a question first.
import { internal_details, load, save } from "#wasm";
import { fromOptions, isUnfinished } from "./sessions.js";

/** @typedef {import("./app.js").App} App */

/**
 * Does something that overwrites a slot, and offers to take it back if a game there was unfinished.
 * @param {App} app
 * @param {() => unknown} overwrite
 */
export function offeringWayBack(app, overwrite, slot = app.context.slot) {
  const old = slot === app.context.slot ? app : app.store.games.read(slot);
  const kept = old &&
    isUnfinished(old) && {
      text: save(old.game),
      context: old.context,
      cursor: internal_details(old.game).cursor,
    };
  if (old !== app) old?.game.free();
  overwrite();
  // The same number of moves means that the game was continued, not replaced.
  if (!kept || app.details.cursor === kept.cursor) return;
  const run = () => app.play({ game: load(kept.text), context: kept.context });
  app.notice.tell({ text: app.words.say("replaced"), actions: [{ label: app.words.say("goBack"), run }] });
}

/**
 * From a link's game to the player's own, if they have one.
 * @param {App} app
 * @returns {import("./ui/notice.js").Action[]}
 */
export function waysOutOfLink(app) {
  const { host, context, store, words } = app;
  const isOnOwnPage = host._page && parent === window;
  if (!isOnOwnPage || !context.slot.startsWith("link-") || store.games.text(store.games.latest()) === null)
    return [];
  return [{ label: words.say("backToOwn"), run: () => app.switchTo(fromOptions({}, store)) }];
}
