// The arcade classic: Countdown boards one after another, in a slot of their own.
import { arcadeAfter } from "../../engine/progress.js";
import { dealContext } from "../../game/sessions.js";

export const ARCADE_SLOT = "arcade";

/**
 * The board that follows a game of the arcade, or that begins it.
 * @param {Pick<import("../../shell/app/view.js").View, "context" | "game">} [last]
 */
export function nextInArcade(last) {
  const { number, total, seconds, ...asked } = arcadeAfter(last?.context.arcade, Boolean(last?.game.result));
  const deal = () => dealContext({ mode: "countdown", slot: ARCADE_SLOT, seconds, arcade: number }, asked);
  return { number, total, deal };
}
