// What tiles and cells are called, for screen readers and messages.

/** @typedef {import("../engine/engine.js").State} State */
/** @typedef {import("../engine/engine.js").Cell} Cell */
/** @typedef {ReturnType<typeof boardNames>} Names */

/**
 * @param {import("../words/words.js").Words} words
 * @param {import("../art/paint-face.js").Face[] | undefined} faces By kind, from 1.
 * @param {number} firstNumber Players count rows and columns from 1, and the lab from 0.
 */
export function boardNames(words, faces, firstNumber = 1) {
  /** @param {number} kind */
  const kind = (kind) => faces?.[kind - 1]?.name[words.language] ?? words.say("numberTile", kind);
  /** @param {State} state @param {Cell} cell */
  const contents = ({ board, status, faces: texts }, [row, col]) => {
    if (!board[row][col]) return words.say("emptyCell");
    return status === "paused" ? words.say("hiddenCell") : (texts?.[row][col] ?? kind(board[row][col]));
  };
  /** @param {State} state @param {Cell} cell */
  const cell = (state, [row, col]) =>
    words.say("cell", contents(state, [row, col]), row + firstNumber, col + firstNumber);
  return { board: words.say("board"), kind, contents, cell };
}
