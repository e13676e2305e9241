// Starting games.
import { openGame, spellOut, trimSave } from "../engine/engine.js";
import { linkSlot } from "../game/store/games.js";

/** @typedef {import("../game/store/games.js").Context} Context */

export const isScreenUpright = () => innerHeight > innerWidth;

/**
 * @param {Context} context
 * @param {string} [save]
 * @returns {import("../game/store/games.js").Session}
 */
export const newSession = (context, save) => ({ game: openGame(context, save), context });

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
 * The game in a link such as `#puzzle=SAVE`.
 * @param {Context["mode"]} mode
 * @param {URLSearchParams} link
 */
export function linkedSave(mode, link) {
  const text = link.get(mode);
  if (text === null) return undefined;
  const save = trimSave(text);
  return { context: { mode, slot: linkSlot(mode + save) }, save };
}

/**
 * Another deal like the last or, where everyone gets one board, that board again.
 * @type {NonNullable<import("./mode.js").Mode["onward"]>}
 */
export function playAgain({ context, words }, actions) {
  const { asked } = context;
  const isRandom = asked && asked.seed === undefined && asked.board === undefined;
  return {
    label: words.say("playAgain"),
    run: () => (isRandom ? actions.start(dealContext(context, asked)) : actions.run("restart")),
  };
}
