// The boards of a match: pictures, or a teacher's pairs.
import { dealRows, planRounds } from "../../../engine/pairs.js";
import { dealBoard, randomSeed, sizeOptions } from "../computer.js";

/**
 * Gives the save of the next board, and the mode to play it in. A list is dealt from the `plan` of its rounds still to come.
 * @typedef {(plan: number[][]) => {mode: "puzzle" | "pairs", puzzle: string, plan: number[][]}} Dealer
 */

/**
 * @param {string} size
 * @param {() => boolean} isUpright Whether each player's half is taller than it is wide.
 * @returns {Dealer}
 */
export const pictureDealer = (size, isUpright) => () => ({
  mode: "puzzle",
  plan: [],
  puzzle: dealBoard(sizeOptions(size, isUpright())).puzzle,
});

/**
 * Goes through the whole list before any pair comes again.
 * @param {import("../../pairs/activity.js").Activity} activity
 * @param {import("../../../engine/engine.js").Options} rules
 * @returns {Dealer}
 */
export function pairsDealer({ pairs, per_round, turns }, rules) {
  return (left) => {
    const [rows, ...plan] = left.length > 0 ? left : planRounds(pairs, per_round, String(randomSeed()));
    return { mode: "pairs", puzzle: dealRows({ turns, ...rules, pairs }, Uint32Array.from(rows)), plan };
  };
}
