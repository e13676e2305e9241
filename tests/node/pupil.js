// Plays a tab's round of pairs, as a pupil does.
import { moves } from "./engine.js";
import { playWell } from "./game.js";
import { pass } from "./tab.js";

export const numbered = (count) => Array.from({ length: count }, (_, n) => [`word ${n}`, `词 ${n}`]);

export const textsOf = (tab) => tab.snapshot.state.faces.flat().filter(Boolean).sort();

/** Picks the tiles that bear these texts. */
export function pick(tab, ...texts) {
  for (const text of texts) {
    const { faces, cols } = tab.snapshot.state;
    const at = faces.flat().indexOf(text);
    tab.dispatch({ type: "pick", cell: [Math.floor(at / cols), at % cols] });
  }
}

/** The front and back of a pair that has no path yet. */
export function blockedPair({ game, snapshot: { state, pairs } }) {
  const free = moves(game.exported).map(([row, col]) => state.board[row][col]);
  return pairs.find((_, at) => !free.includes(at + 1)).slice(1, 3);
}

export function clearRound(tab) {
  playWell(tab.game);
  pass(1400);
}

export function finish(tab) {
  while (tab.context.run.stage !== "finished") clearRound(tab);
}
