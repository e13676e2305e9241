import { new_game, state } from "#wasm";

/**
 * About two thirds full, which leaves a search room to wander.
 * @param {number} rows
 * @param {number} cols
 */
export function randomBoard(rows, cols) {
  const cells = Array.from({ length: rows * cols }, () => Number(Math.random() < 0.62));
  let tiles = cells.filter(Boolean).length;
  if (tiles % 2 === 1) {
    cells[0] ^= 1;
    tiles += cells[0] ? 1 : -1;
  }
  const shape = Array.from({ length: rows }, (_, r) => cells.slice(r * cols, (r + 1) * cols));
  if (tiles === 0) return shape;
  const game = new_game({ shape, kinds: Math.min(Math.ceil(tiles / 6), 12) });
  const { board } = state(game);
  game.free();
  return board;
}
