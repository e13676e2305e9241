// Starting games.
import { spellOut } from "../engine/engine.js";
import { Game } from "../engine/game.js";
import { inSlot } from "./store/games.js";

/** @typedef {import("./store/games.js").Context} Context */

export const isScreenUpright = () => globalThis.innerHeight > globalThis.innerWidth;

/**
 * @param {Context} context
 * @param {string} [save]
 * @returns {import("./store/games.js").Session}
 */
export const newSession = (context, save) => ({ game: new Game(context, save), context });

/**
 * A fresh deal in a mode that takes options.
 * @param {Context} context
 * @param {import("../engine/engine.js").Options} asked
 * @returns {Context}
 */
export const dealContext = (context, asked) => ({
  ...context,
  asked,
  options: spellOut(asked, isScreenUpright()),
  gains: undefined,
});

/**
 * A fresh deal, or a given board.
 * @param {import("../engine/engine.js").Options} asked
 */
export const relaxedContext = (asked, slot = "relaxed") =>
  dealContext({ mode: asked.board === undefined && !asked.shape ? "relaxed" : "puzzle", slot }, asked);

/**
 * Whether asking for a game means the one that is already in its slot. A race always starts afresh.
 * @param {Context} wanted
 * @param {Context} context That of the game in the slot.
 * @param {import("../engine/engine.js").Snapshot} game
 */
export function continues(wanted, context, game) {
  if (wanted.rivals || wanted.slot !== context.slot) return false;
  if (wanted.mode === "journey")
    return wanted.level === context.level && game.unfinished && game.state.status !== "lost";
  return wanted.mode === "daily" ? wanted.date === context.date : wanted.mode === "puzzle" && !wanted.options;
}

/**
 * What is in a context's slot, if asking for the context means that.
 * @param {Context} context
 * @param {import("./store/store.js").Store} store
 */
export function storedGame(context, { games }) {
  const stored = games.peek(inSlot(context.slot));
  return stored && continues(context, stored.context, stored.game) ? games.read(stored.name) : undefined;
}
