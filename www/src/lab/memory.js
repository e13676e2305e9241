// What the lab keeps while it is closed, or rebuilt in another language.
import { firstOptions } from "../engine/engine.js";

/** @typedef {import("#wasm").Cell} Cell */
/** @typedef {"bfs" | "scan"} Finder */
/** @typedef {"no_ring" | "between_only" | "visit_per_cell"} Mistake */
/** @typedef {{board: number[][], picked: Cell[]}} Position */
/** @typedef {ReturnType<typeof blank>} Memory */

function blank() {
  return {
    /** The game's board and the `lab` attribute, when they were last copied. */
    source: "",
    board: /** @type {number[][]} */ ([]),
    /** None, A, or A and B. */
    picked: /** @type {Cell[]} */ ([]),
    /** The user's position, while an example or a test case stands in for it. */
    own: /** @type {Position | undefined} */ (undefined),
    earlier: /** @type {number[][][]} */ ([]),
    tab: /** @type {import("./lab.js").TabName} */ ("search"),
    finder: /** @type {Finder} */ ("bfs"),
    mistakes: /** @type {Set<Mistake>} */ (new Set()),
    /** Past the last step is the outcome. */
    step: Infinity,
    hasPicked: false,
    showsPruned: true,
    brush: 1,
    boardText: "",
    minusOneIsEmpty: false,
    suite: { seed: "1", count: "100", rows: "6", cols: "8" },
    answers: "",
    /** The board of the first wrong answer at the last check. */
    wrongBoard: /** @type {number[][] | undefined} */ (undefined),
  };
}

/** @type {WeakMap<object, Memory>} */
const memories = new WeakMap();

/**
 * The lab as it was left, but on the game's position if that has changed since.
 * @param {import("./screen.jsx").Host} app
 */
export function recall(app) {
  const memory = memories.get(app.shadow.host) ?? blank();
  memories.set(app.shadow.host, memory);
  const { board } =
    app.state.remaining > 0 ? app.state : /** @type {{board: number[][]}} */ (firstOptions(app.game));
  const attribute = app.shadow.host.getAttribute("lab") ?? "";
  const source = JSON.stringify([board, attribute]);
  if (source === memory.source) return memory;
  if (memory.source) memory.earlier.push(memory.own?.board ?? memory.board);
  return Object.assign(
    memory,
    { source, board, picked: [], own: undefined, step: Infinity },
    readSetup(attribute, board),
  );
}

/** @type {Mistake[]} */
export const MISTAKES = ["no_ring", "between_only", "visit_per_cell"];

/**
 * The value of `lab` that reopens this search, such as `0,1,2,3,scan,no_ring`.
 * @param {Memory} memory
 */
export function writeSetup({ picked, finder, mistakes }) {
  return picked.length === 2 ? [...picked.flat(), finder, ...mistakes].join() : "1";
}

/**
 * @param {string} text
 * @param {number[][]} board
 * @returns {Partial<Memory>}
 */
function readSetup(text, board) {
  const words = text.trim().split(/[\s,]+/);
  const [a, b] = [0, 2].map((at) => /** @type {Cell} */ (words.slice(at, at + 2).map(Number)));
  if (String(a) === String(b) || ![a, b].every(([row, col]) => board[row]?.[col])) return {};
  const mistakes = new Set(MISTAKES.filter((name) => words.includes(name)));
  return { picked: [a, b], finder: words.includes("scan") ? "scan" : "bfs", mistakes, tab: "search" };
}
