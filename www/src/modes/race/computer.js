// Starting a race with the computer.
import { inspect, openGame, writeSave } from "../../engine/engine.js";
import { computerRun } from "../../engine/races.js";
import { isScreenUpright } from "../sessions.js";

/** The short side, the long side and the kinds. tests/races.rs measures the ladder on each. */
const BOARDS = { quick: [6, 8, 8], usual: [8, 10, 8], long: [10, 12, 10] };

/** @typedef {keyof typeof BOARDS} Size */

export const SIZES = /** @type {Size[]} */ (Object.keys(BOARDS));

/** @param {Size} size */
export const sizeText = (size) => BOARDS[size].slice(0, 2).join(" × ");

export const randomSeed = () => crypto.getRandomValues(new Uint32Array(1))[0];

/**
 * A fresh deal, and the options that give it again.
 * @param {Size} size
 * @param {boolean} isUpright
 */
export function dealBoard(size, isUpright) {
  const [short, long, kinds] = BOARDS[size];
  const [rows, cols] = isUpright ? [long, short] : [short, long];
  const options = { rows, cols, kinds, seed: String(randomSeed()) };
  return {
    options,
    puzzle: inspect(openGame({ mode: "puzzle", options }), (game) => writeSave(game, "puzzle")),
  };
}

/**
 * @param {number} rung
 * @param {Size} size
 * @param {import("../../shell/app/view.js").Actions} actions
 */
export function raceComputer(rung, size, actions) {
  const { options, puzzle } = dealBoard(size, isScreenUpright());
  const save = computerRun(puzzle, rung, randomSeed());
  if (save)
    actions.start({ mode: "race", slot: "race", options, rival: { kind: "computer", rung, save } }, puzzle);
}
