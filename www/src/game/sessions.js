// Starting games.
import { spellOut } from "../engine/engine.js";
import { Game } from "../engine/game.js";
import { today } from "./dates.js";
import { dealSession } from "./long-deals.js";
import { inSlot } from "./store/games.js";

/** @typedef {import("./store/games.js").Context} Context */

export const isScreenUpright = () => globalThis.innerHeight > globalThis.innerWidth;

/**
 * It may throw `Pending`.
 * @param {Context} context
 * @param {string} [save]
 * @returns {import("./store/games.js").Session}
 */
export const newSession = (context, save) =>
  save === undefined ? dealSession(context) : { game: new Game(context, save), context };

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
 * The stored game that asking for this one means, if any. A race always starts afresh.
 * @param {Context} wanted
 * @param {Pick<import("./store/games.js").Games, "names" | "peek">} games
 */
export function findGame({ mode, slot, rivals, date, level, options }, games) {
  if (rivals) return undefined;
  const own = inSlot(slot);
  // A date's game is found wherever midnight, or another date's game, has left it.
  const stored = (mode === "daily" ? games.names(date) : [own]).flatMap((name) => games.peek(name) ?? []);
  return stored.find(({ name, context, game }) => {
    if (mode === "daily")
      return (
        context.mode === mode &&
        !context.rivals &&
        context.date === date &&
        (name === own || game.log_length > 0)
      );
    if (mode === "journey") return context.level === level && game.unfinished && game.state.status !== "lost";
    return mode === "puzzle" && !options;
  });
}

/**
 * Reads a stored game in order to play it. A past Daily that was set aside does not displace today's.
 * @param {string} name
 * @param {import("./store/games.js").Games} games
 */
export function takeGame(name, games) {
  const session = games.take(name);
  if (session?.from && session.context.slot === "daily" && String(session.context.date) < today())
    session.context.slot = "daily-past";
  return session;
}
