// What tiles and cells are called, for screen readers and messages.

/** @typedef {import("../../engine/engine.js").State} State */
/** @typedef {import("../../engine/engine.js").Cell} Cell */
/** @typedef {ReturnType<typeof boardNames>} Names */

/**
 * @param {import("../words/words.js").Words} words
 * @param {import("../art/paint-face.js").Face[] | undefined} faces By kind, from 1.
 * @param {number} firstNumber Players count rows and columns from 1, and the lab from 0.
 */
export function boardNames(words, faces, firstNumber = 1) {
  /** @param {number} kind */
  const kind = (kind) =>
    faces?.[kind - 1] ? words.picture(faces[kind - 1]) : words.say("numberTile", { number: kind });
  /** @param {State} state @param {Cell} cell */
  const contents = ({ board, status, stones, ice, faces: texts }, [row, col]) => {
    /** @param {Cell} other */
    const isHere = (other) => other[0] === row && other[1] === col;
    if (!board[row][col]) return words.say(stones.some(isHere) ? "stoneCell" : "emptyCell");
    if (status === "paused") return words.say("hiddenCell");
    const face = texts?.[row][col] || kind(board[row][col]);
    return ice.some(isHere) ? words.say("icedCell", { face }) : face;
  };
  /** @param {State} state @param {Cell} cell */
  const cell = (state, [row, col]) =>
    words.say("cell", {
      contents: contents(state, [row, col]),
      row: row + firstNumber,
      column: col + firstNumber,
    });
  return { board: words.say("board"), kind, contents, cell };
}
