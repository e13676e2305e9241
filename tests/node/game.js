// The page's own module, started, and ways to play its games through the public exports.
import url from "#modules/game_bg.wasm";
import { loadBytes } from "../../www/src/engine/bytes.js";
import { startEngine } from "../../www/src/engine/engine.js";
import { loadBoardReader, loadPlanner } from "../../www/src/engine/game.js";
import { click, moves, solve } from "./engine.js";

await startEngine(loadBytes(url), loadBoardReader(), loadPlanner());

export function take({ exported }, [r1, c1, r2, c2]) {
  click(exported, r1, c1);
  click(exported, r2, c2);
}

/** Makes the first legal move, so many times. */
export function playAny(game, count = 1) {
  for (let made = 0; made < count; made++) take(game, moves(game.exported)[0]);
  return game;
}

/** Follows a solution, to the end of the game or for so many moves. `between` is called before each. */
export function playWell(game, count = Infinity, between = () => {}) {
  for (const move of solve(game.exported).moves.slice(0, count)) {
    if (game.snapshot.result) break;
    between();
    take(game, move);
  }
  return game;
}
