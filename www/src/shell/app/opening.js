// Which game an element opens on.

import { inSlot, linkSlot } from "../../game/store/games.js";
import { GUIDED } from "../../modes/guided/guided.js";
import { MODES, modeOf } from "../../modes/modes.js";
import { newSession, relaxedContext } from "../../modes/sessions.js";

/** @typedef {import("../../game/store/store.js").Store} Store */

/** How long a board with no move on it is still the one that the player came for. */
const UNTOUCHED_MS = 30 * 60_000;

/**
 * The game that the player last played, and whether they are done with it. On a page of its own, a
 * newcomer gets the guided board.
 * @param {Store} store
 * @param {boolean} isPage
 * @returns {{session: import("../../game/store/games.js").Session, isDone: boolean}}
 */
export function ownGame({ games }, isPage) {
  const [latest] = games.ownNames();
  const last = latest === undefined ? undefined : games.peek(latest);
  if (!last) return { session: newSession(isPage ? GUIDED : relaxedContext({})), isDone: false };
  const { context, game, at, name } = last;
  const isFresh = context.mode === GUIDED.mode || Date.now() - at < UNTOUCHED_MS;
  const isDone = Boolean(game.result) || !(game.unfinished || isFresh);
  const successor = !game.unfinished && modeOf(context).successor?.(context);
  const stored = successor ? undefined : games.read(name);
  return { session: stored ?? newSession(successor || relaxedContext({})), isDone };
}

/**
 * The game that a link or the attributes name, if they do, from where it was left. Throws if they are bad.
 * @param {URLSearchParams} link
 * @param {import("../../engine/engine.js").Options} options
 * @param {Store} store
 * @returns {import("../../game/store/games.js").Session | undefined}
 */
export function askedGame(link, options, store) {
  for (const mode of MODES) {
    const linked = mode.fromLink?.(link);
    if (linked) return storedGame(linked.context, store) ?? newSession(linked.context, linked.save);
  }
  if (Object.keys(options).length === 0) return undefined;
  const slot = linkSlot(JSON.stringify(options));
  return (store.persists && store.games.read(inSlot(slot))) || newSession(relaxedContext(options, slot));
}

/**
 * What is in a context's slot, if that is the same puzzle.
 * @param {import("../../game/store/games.js").Context} context
 * @param {Store} store
 */
export function storedGame(context, { games }) {
  const stored = games.peek(inSlot(context.slot));
  return stored && modeOf(context).continues?.(context, stored) ? games.read(stored.name) : undefined;
}
