import { newIdeas } from "../../engine/progress.js";
import { inSlot } from "../../game/store/games.js";

/** @typedef {import("../../shell/app/view.js").ViewProps} Props */

/**
 * @param {number} level
 * @returns {import("../../game/store/games.js").Context}
 */
export const levelContext = (level) => ({ mode: "journey", slot: "journey", level });

/** The rules of a level that this player has not met. @param {number} level @param {Props["view"]} view */
export const ideasNewIn = (level, { progress, settings }) =>
  newIdeas(progress, level, settings.limit === "off");

/**
 * Plays a level, by way of its sheet if it has a new rule and has not just been tried.
 * @param {number} level
 * @param {Props} props
 */
export function openLevel(level, { view, actions }) {
  const isBegun = view.saved.games.peek(inSlot("journey"))?.context.level === level;
  if (!isBegun && ideasNewIn(level, view).length > 0) actions.show("level", { level });
  else actions.start(levelContext(level));
}
