// Which game an element opens on.
import { MODES, modeOf } from "../modes/modes.js";
import { newSession, relaxedContext } from "../modes/sessions.js";
import { inSlot, linkSlot } from "../store/games.js";

/** @typedef {import("../store/store.js").Store} Store */

/**
 * The game that the player last played, unless it is over and out of date.
 * @param {Store} store
 */
export function ownGame({ games }) {
  const [latest] = games.ownNames();
  const last = latest === undefined ? undefined : games.peek(latest);
  const successor = last && !last.game.unfinished && modeOf(last.context).successor?.(last.context);
  if (successor) return newSession(successor);
  return (last && games.read(last.name)) ?? newSession(relaxedContext({}));
}

/**
 * The game that a link or the attributes name, from where it was left. Throws if they are bad.
 * @param {URLSearchParams} link
 * @param {import("../engine/engine.js").Options} options
 * @param {Store} store
 * @returns {import("../store/games.js").Session}
 */
export function openingGame(link, options, store) {
  for (const mode of MODES) {
    const linked = mode.fromLink?.(link);
    if (linked) return storedGame(linked.context, store) ?? newSession(linked.context, linked.save);
  }
  if (Object.keys(options).length === 0) return ownGame(store);
  const slot = linkSlot(JSON.stringify(options));
  return (store.persists && store.games.read(inSlot(slot))) || newSession(relaxedContext(options, slot));
}

/**
 * What is in a context's slot, if that is the same puzzle.
 * @param {import("../store/games.js").Context} context
 * @param {Store} store
 */
export function storedGame(context, { games }) {
  const stored = games.peek(inSlot(context.slot));
  return stored && modeOf(context).continues?.(context, stored) ? games.read(stored.name) : undefined;
}
