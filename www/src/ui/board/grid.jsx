// The cells over the canvas: what a screen reader reads, and what the keyboard moves through.
// biome-ignore-all lint/a11y/useSemanticElements: a table would lay its cells out by its own rules
// biome-ignore-all lint/a11y/useFocusableInteractive: the cells take the focus, and their rows do not
import { useMemo, useState } from "preact/hooks";
import { letterOf } from "../keyboard.js";
import { cellOf } from "./gestures.js";

/** @typedef {import("../../engine/engine.js").Cell} Cell */
/** @typedef {{state: import("../../engine/engine.js").State, names: import("./names.js").Names}} Shown */

/** @param {Shown & {onPick(cell: Cell): void, onHold(cell: Cell): void}} props */
export function Grid({ state, names, onPick, onHold }) {
  const [focusedAt, setFocusedAt] = useState([0, 0]);
  const [lastRow, lastCol] = [state.rows - 1, state.cols - 1];
  // Only the cell under the cursor is a tab stop.
  const [cursorRow, cursorCol] = [Math.min(focusedAt[0], lastRow), Math.min(focusedAt[1], lastCol)];

  /** @param {KeyboardEvent & {currentTarget: HTMLElement}} event */
  const onKeyDown = (event) => {
    const cell = cellOf(event.target);
    if (!cell || event.ctrlKey || event.metaKey || event.altKey) return;
    const [row, col] = cell;
    const target = {
      ArrowUp: [Math.max(row - 1, 0), col],
      ArrowDown: [Math.min(row + 1, lastRow), col],
      ArrowLeft: [row, Math.max(col - 1, 0)],
      ArrowRight: [row, Math.min(col + 1, lastCol)],
      Home: [row, 0],
      End: [row, lastCol],
      PageUp: [0, col],
      PageDown: [lastRow, col],
    }[event.key];
    if (target)
      /** @type {HTMLElement} */ (event.currentTarget.children[target[0]].children[target[1]]).focus();
    else if (event.key === "Enter" || event.key === " ") event.repeat || onPick(cell);
    else if (letterOf(event) === "L") onHold(cell);
    else return;
    event.preventDefault();
  };

  const rows = useMemo(
    () =>
      state.board.map((_, row) => (
        <Row
          key={row}
          {...{ state, names, row }}
          selected={state.selected?.[0] === row ? state.selected[1] : -1}
          cursor={cursorRow === row ? cursorCol : -1}
        />
      )),
    [state, names, cursorRow, cursorCol],
  );
  return (
    <div
      class="grid"
      role="grid"
      style={{ "--rows": state.rows, "--cols": state.cols }}
      aria-label={names.board}
      onKeyDown={onKeyDown}
      onFocusIn={(event) => setFocusedAt(cellOf(event.target) ?? focusedAt)}
    >
      {rows}
    </div>
  );
}

/** @param {Shown & {row: number, selected: number, cursor: number}} props */
function Row({ state, names, row, selected, cursor }) {
  const contents = state.board[row].map((_, col) => names.contents(state, [row, col])).join();
  // A board has up to 2,500 cells, so only the rows that change are drawn again.
  return useMemo(
    () => (
      <div role="row">
        {state.board[row].map((kind, col) => (
          <div
            key={col}
            role="gridcell"
            class={kind && state.status !== "paused" ? "tile" : undefined}
            tabIndex={col === cursor ? 0 : -1}
            aria-label={names.cell(state, [row, col])}
            aria-selected={col === selected}
          />
        ))}
      </div>
    ),
    [names, contents, selected, cursor],
  );
}
