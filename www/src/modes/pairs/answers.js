// What a round's effects say about the pupil's knowledge.
import { afterRound, clear, isLastRound, know, miss } from "./run.js";

/** @typedef {import("../../engine/engine.js").Cell} Cell */
/** @typedef {{row: number, side: 0 | 1, text: string}} Tile */

/** A round's tiles, as they lie after the effects. */
export class Tiles {
  /**
   * @param {import("../../engine/rounds.js").RoundKinds} kinds
   * @param {number[][]} board
   */
  constructor(kinds, board) {
    this.kinds = kinds;
    this.board = board;
  }

  /**
   * @param {Cell} cell It holds a tile.
   * @returns {Tile}
   */
  at(cell) {
    const [row, front, back, frontCell] = this.kinds[this.board[cell[0]][cell[1]] - 1];
    return String(cell) === String(frontCell) ? { row, side: 0, text: front } : { row, side: 1, text: back };
  }

  /** The rows that are still on the board. */
  rows() {
    return this.kinds.filter((_, at) => this.board.flat().includes(at + 1)).map(([row]) => row);
  }
}

/**
 * @param {import("./run.js").Run} run
 * @param {import("../../engine/engine.js").Effect} effect
 * @param {{tiles: Tiles, rounds: number, ms: number}} round `rounds` is how many the pass has.
 */
export function afterEffect(run, effect, { tiles, rounds, ms }) {
  /** The last round ends the run at once. Any other waits to be seen. @param {typeof run} ended */
  const end = (ended) => (isLastRound(ended, rounds) ? afterRound(ended, rounds, ms) : ended);
  if (run.stage === "finished") return run;
  switch (effect.type) {
    case "matched":
      return clear(run, tiles.kinds[effect.kind - 1][0]);
    case "detour":
    case "boxed":
      return know(run, tiles.at(effect.cells[0]).row);
    case "different":
      return miss(
        run,
        effect.cells.map((cell) => tiles.at(cell).row),
      );
    case "hinted": {
      const { row } = tiles.at(effect.cells[0]);
      return run.missed.includes(row) ? run : miss(run, [row]);
    }
    case "lost":
      return end(tiles.rows().reduce(clear, miss(run, tiles.rows())));
    case "won":
      return end(run);
    default:
      return run;
  }
}
