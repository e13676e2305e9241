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
 * The options for a board of this size, but for the seed.
 * @param {string} size
 * @param {boolean} isUpright
 */
export function sizeOptions(size, isUpright) {
  const [short, long, kinds] = boardOf(size);
  const [rows, cols] = isUpright ? [long, short] : [short, long];
  return { rows, cols, kinds };
}

/**
 * A fresh deal, and the options that give it again.
 * @param {import("../../engine/engine.js").Options} like
 */
export function dealBoard(like) {
  const options = { ...like, seed: String(randomSeed()) };
  return { options, puzzle: puzzleOf({ mode: "puzzle", options }) };
}

/**
 * A race on a fresh deal. There is none for a rung beyond the ladder.
 * @param {number} rung
 * @param {import("../../engine/engine.js").Options} like
 * @returns {{context: import("../../game/store/games.js").Context, puzzle: string} | undefined}
 */
export function computerRace(rung, like) {
  const { options, puzzle } = dealBoard(like);
  const save = computerRun(puzzle, rung, randomSeed());
  if (!save) return undefined;
  return {
    context: { mode: "race", slot: "race", options, rivals: [{ kind: "computer", rung, save }] },
    puzzle,
  };
}

/**
 * On the size of board that the player last chose.
 * @param {number} rung
 * @param {import("../../shell/app/view.js").ViewProps} props
 */
export function raceComputer(rung, { view, actions }) {
  const race = computerRace(rung, sizeOptions(view.progress.size, isScreenUpright()));
  if (race) actions.start(race.context, race.puzzle);
}
