// Boards to race on, and the computer's game on one.
import { puzzleOf } from "../../engine/game.js";
import { computerRun, raceBoards } from "../../engine/races.js";
import { isScreenUpright } from "../../game/sessions.js";

export const sizes = () => raceBoards().map(([name]) => name);

/** The short side, the long side and the kinds. Any unknown name is the first. @param {string} size */
const boardOf = (size) => (raceBoards().find(([name]) => name === size) ?? raceBoards()[0])[1];

/** @param {string} size */
export const sizeText = (size) => boardOf(size).slice(0, 2).join(" × ");

export const randomSeed = () => crypto.getRandomValues(new Uint32Array(1))[0];

/**
 * A fresh deal, and the options that give it again.
 * @param {string} size
 * @param {boolean} isUpright
 */
export function dealBoard(size, isUpright) {
  const [short, long, kinds] = boardOf(size);
  const [rows, cols] = isUpright ? [long, short] : [short, long];
  const options = { rows, cols, kinds, seed: String(randomSeed()) };
  return { options, puzzle: puzzleOf({ mode: "puzzle", options }) };
}

/**
 * On the size of board that the player last chose.
 * @param {number} rung
 * @param {import("../../shell/app/view.js").ViewProps} props
 */
export function raceComputer(rung, { view, actions }) {
  const { options, puzzle } = dealBoard(view.progress.size, isScreenUpright());
  const save = computerRun(puzzle, rung, randomSeed());
  if (save)
    actions.start(
      { mode: "race", slot: "race", options, rivals: [{ kind: "computer", rung, save }] },
      puzzle,
    );
}
