// Racing your own best. The game is the level or the Daily itself, so it earns what they earn.
import { puzzleOf } from "../../engine/game.js";
import { dailyContext } from "../../game/dates.js";
import { levelContext } from "../journey/levels.js";

/** @typedef {{level?: number, date?: string}} Board */

/**
 * @param {string} key
 * @returns {Board}
 */
export const boardOf = (key) =>
  key.startsWith("level-")
    ? { level: Number(key.slice("level-".length)) }
    : { date: key.slice("daily-".length) };

/**
 * The offer to race the best win on a board, once there is one.
 * @param {Board} board
 * @param {import("../../shell/app/view.js").ViewProps} props
 * @returns {import("../../shell/app/notices.js").Offer[]}
 */
export function bestOffers({ level, date = "" }, { view, actions }) {
  const ghost = view.saved.ghostOn(level ? `level-${level}` : `daily-${date}`);
  if (!ghost) return [];
  const { save, waited } = ghost;
  const run = () => {
    const own = level ? levelContext(level) : dailyContext(date);
    actions.start(
      { ...own, ...(!waited && { atOnce: true }), slot: "race-best", rivals: [{ kind: "best", save }] },
      puzzleOf({ mode: "replay" }, save),
    );
  };
  return [{ label: view.words.from("race")("raceBest"), run }];
}
