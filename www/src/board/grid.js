// The cells over the canvas: what a screen reader reads, and what the keyboard moves through.
import { h, setChildren } from "../ui/dom.js";

/** @typedef {import("#wasm").Cell} Cell */
/** @typedef {import("#wasm").State} State */

const FACE_DOWN = -1;

export class Grid {
  element = h("div", {
    class: "grid",
    role: "grid",
    onkeydown: (event) => this.handleKey(event),
    onfocusin: (event) => this.moveCursor(this.cellOf(event.target)),
  });
  /** @type {HTMLElement[][]} */
  cells = [];
  /** The kind that each cell's label names. @type {number[][]} */
  labelled = [];
  /** @type {Cell} */
  cursor = [0, 0];
  /** @type {HTMLElement | undefined} */
  selected;
  /** Players count from 1, and the lab from 0. */
  firstNumber = 1;

  /** @param {import("./board-view.js").BoardView} board */
  constructor(board) {
    this.board = board;
  }

  /** @param {State} state */
  reset(state) {
    const { app } = this.board;
    this.element.setAttribute("aria-label", app.words.say("board"));
    this.labelled = state.board.map(() => []);
    if (this.cells.length !== state.rows || this.cells[0].length !== state.cols) {
      this.cells = state.board.map((row) =>
        row.map(() => h("div", { role: "gridcell", tabindex: -1, "aria-selected": "false" })),
      );
      app.keepingFocus(() =>
        setChildren(this.element, ...this.cells.map((row) => h("div", { role: "row" }, ...row))),
      );
      this.cursor = [0, 0];
      this.moveCursor(this.cursor);
    }
    this.update(state);
  }

  /** @param {State} state */
  update(state) {
    for (const [r, row] of state.board.entries()) {
      for (const [c, kind] of row.entries()) {
        const shown = kind && state.status === "paused" ? FACE_DOWN : kind;
        if (this.labelled[r][c] === shown) continue;
        this.labelled[r][c] = shown;
        this.cells[r][c].setAttribute("aria-label", this.describe(state, [r, c]));
        this.cells[r][c].classList.toggle("tile", shown > 0);
      }
    }
    this.selected?.setAttribute("aria-selected", "false");
    this.selected = state.selected ? this.at(state.selected) : undefined;
    this.selected?.setAttribute("aria-selected", "true");
  }

  /**
   * @param {State} state
   * @param {Cell} cell
   */
  describe(state, [row, col]) {
    const { words, store } = this.board.app;
    const kind = state.board[row][col];
    let name = words.tile(kind, store.settings.tiles === "numbers");
    if (!kind || state.status === "paused") name = words.say(kind ? "hiddenCell" : "emptyCell");
    return words.say("cell", name, row + this.firstNumber, col + this.firstNumber);
  }

  /** @param {Cell} cell */
  at([row, col]) {
    return this.cells[row][col];
  }

  /**
   * @param {EventTarget | null} target
   * @returns {Cell | undefined}
   */
  cellOf(target) {
    const element = /** @type {HTMLElement} */ (target);
    const row = this.cells.findIndex((cells) => cells.includes(element));
    return row < 0 ? undefined : [row, this.cells[row].indexOf(element)];
  }

  /**
   * Only the cell under the cursor is a tab stop.
   * @param {Cell | undefined} cell
   */
  moveCursor(cell) {
    if (!cell) return;
    this.at(this.cursor).tabIndex = -1;
    this.cursor = cell;
    this.at(cell).tabIndex = 0;
  }

  focus() {
    this.at(this.cursor).focus();
  }

  /** @param {KeyboardEvent} event */
  handleKey(event) {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const [row, col] = this.cursor;
    const [lastRow, lastCol] = [this.cells.length - 1, this.cells[0].length - 1];
    /** @type {Record<string, Cell>} */
    const targets = {
      ArrowUp: [Math.max(row - 1, 0), col],
      ArrowDown: [Math.min(row + 1, lastRow), col],
      ArrowLeft: [row, Math.max(col - 1, 0)],
      ArrowRight: [row, Math.min(col + 1, lastCol)],
      Home: [row, 0],
      End: [row, lastCol],
      PageUp: [0, col],
      PageDown: [lastRow, col],
    };
    const { handlers } = this.board;
    if (event.key in targets) this.at(targets[event.key]).focus();
    else if (event.key === "Enter" || event.key === " ") event.repeat || handlers.onPick(this.cursor);
    else if (event.key.toUpperCase() === "L") handlers.onHold(this.cursor);
    else return;
    event.preventDefault();
  }
}
