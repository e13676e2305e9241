// Between the lab's positions and games.
import { Game, inspect } from "../engine/game.js";
import { pairToWatch } from "../engine/lab.js";

/** @typedef {import("../engine/engine.js").Cell} Cell */
/** @typedef {import("../engine/engine.js").Options} Options */

/**
 * A position under study, and where it came from.
 * @typedef {import("../engine/lab.js").Position & {gravity: import("../engine/engine.js").State["gravity"],
 *   picked: Cell[], origin: "game" | "link" | "own" | "example" | "query"}} Study
 */

export const STONE = -1;

/** @param {number[][]} cells */
export const tilesOf = (cells) => cells.flat().filter((kind) => kind > 0);

/**
 * @param {number[][]} cells
 * @param {Cell[]} ends
 */
export const areTwoTiles = (cells, ends) =>
  ends.length === 2 &&
  String(ends[0]) !== String(ends[1]) &&
  ends.every(([row, col]) => cells[row]?.[col] > 0);

/** @param {Study} study */
export const keyOf = ({ cells, ring, turns, gravity }) => JSON.stringify([cells, ring, turns, gravity]);

/**
 * @param {Pick<Options, "board" | "stones" | "ring" | "turns" | "gravity">} game A game's state, or its first options.
 * @param {Study["origin"]} origin
 * @returns {Study}
 */
export function studyOf({ board, stones = [], ring = true, turns = 2, gravity = "none" }, origin) {
  const cells = /** @type {number[][]} */ (board).map((row) => [...row]);
  for (const [row, col] of /** @type {Cell[]} */ (stones)) cells[row][col] = STONE;
  const position = { cells, ring, turns: turns === "any" ? null : turns };
  return { ...position, gravity, origin, picked: pairToWatch(position, 0) };
}

/**
 * The options of a game in this position. Only what differs from the classic rule is listed.
 * @param {Study} study
 * @returns {Options}
 */
export function optionsOf({ cells, ring, turns, gravity }) {
  const stones = cells.flatMap((kinds, row) =>
    kinds.flatMap((kind, col) => (kind === STONE ? [[row, col]] : [])),
  );
  return /** @type {Options} */ ({
    board: cells.map((kinds) => kinds.map((kind) => Math.max(kind, 0))),
    ...(gravity !== "none" && { gravity }),
    ...(stones.length > 0 && { stones }),
    ...(!ring && { ring }),
    ...(turns !== 2 && { turns: turns ?? "any" }),
  });
}

/** @param {Game} game */
const cellsOf = (game) => studyOf(game.snapshot.state, "own").cells;

/** The cells once the picked pair has been matched, and gravity has acted. @param {Study} study */
export function afterMatch(study) {
  return inspect(new Game({ mode: "puzzle", options: { ...optionsOf(study), on_stuck: "wait" } }), (game) => {
    for (const cell of study.picked) game.dispatch({ type: "pick", cell });
    return cellsOf(game);
  });
}

/**
 * A deal that can be cleared, on the cells that hold a tile. Throws if there is none.
 * @param {Study} study
 */
export function dealOn(study) {
  const { board, ...rules } = optionsOf(study);
  const shape = study.cells.map((kinds) => kinds.map((kind) => Number(kind !== 0)));
  const kinds = Math.min(Math.ceil(tilesOf(study.cells).length / 6), 12);
  return inspect(new Game({ mode: "puzzle", options: { ...rules, shape, kinds } }), cellsOf);
}

/**
 * About two thirds full, which leaves a search room to wander.
 * @param {number} rows
 * @param {number} cols
 */
export function randomCells(rows, cols) {
  const filled = Array.from({ length: rows * cols }, () => Number(Math.random() < 0.62));
  if (filled.filter(Boolean).length % 2 === 1) filled[0] ^= 1;
  const cells = Array.from({ length: rows }, (_, row) => filled.slice(row * cols, (row + 1) * cols));
  return filled.includes(1) ? dealOn(studyOf({ board: cells }, "own")) : cells;
}
