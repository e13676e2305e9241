// The boards of a match: pictures, or a teacher's pairs.
import { dealRows, planRounds } from "../../../engine/pairs.js";
import { dealBoard, randomSeed } from "../computer.js";

/** Gives the save of the next board, and the mode to play it in. @typedef {() => {mode: "puzzle" | "pairs", puzzle: string}} Dealer */

/**
 * @param {string} size
 * @param {() => boolean} isUpright Whether each player's half is taller than it is wide.
 * @returns {Dealer}
 */
export const pictureDealer = (size, isUpright) => () => ({
  mode: "puzzle",
  puzzle: dealBoard(size, isUpright()).puzzle,
});

/**
 * Goes through the whole list before any pair comes again.
 * @param {import("../../pairs/activity.js").Activity} activity
 * @param {import("../../../engine/engine.js").Options} rules
 * @returns {Dealer}
 */
export function pairsDealer({ pairs, per_round, turns }, rules) {
  /** @type {number[][]} */
  let rounds = [];
  return () => {
    if (rounds.length === 0) rounds = planRounds(pairs, per_round, String(randomSeed()));
    return {
      mode: "pairs",
      puzzle: dealRows({ turns, ...rules, pairs }, Uint32Array.from(rounds.shift() ?? [])),
    };
  };
}
