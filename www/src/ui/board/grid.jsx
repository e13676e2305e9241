// The cells over the canvas: what a screen reader reads, and what the keyboard moves through.
// biome-ignore-all lint/a11y/useSemanticElements: a table would lay its cells out by its own rules
// biome-ignore-all lint/a11y/useFocusableInteractive: the cells take the focus, and their rows do not
import { useMemo, useState } from "preact/hooks";
import { letterOf } from "../keyboard.js";
import { cellOf } from "./gestures.js";

/** @typedef {import("../../engine/engine.js").Cell} Cell */

/**
 * @typedef {object} Props
 * @property {import("../../engine/engine.js").State} state
 * @property {import("./names.js").Names} names
 * @property {import("../../engine/engine.js").Geometry | undefined} geometry
 * @property {(cell: Cell) => import("preact").ComponentChild} [faceAt] What lies on a tile, besides what the canvas draws.
 * @property {(cell: Cell) => void} onPick
 * @property {(cell: Cell) => void} onHold
 */

const MOVING_KEYS = ["ArrowLeft", "ArrowRight", "Home", "End", "ArrowUp", "ArrowDown", "PageUp", "PageDown"];

/** @param {Props} props */
export function Grid({ state, names, geometry, faceAt, onPick, onHold }) {
  const isTurned = geometry?.turned;
  const [focusedAt, setFocusedAt] = useState([0, 0]);
  const [lastRow, lastCol] = [state.rows - 1, state.cols - 1];
  // Only the cell under the cursor is a tab stop.
  const [cursorRow, cursorCol] = [Math.min(focusedAt[0], lastRow), Math.min(focusedAt[1], lastCol)];

  /** @param {KeyboardEvent & {currentTarget: HTMLElement}} event */
  const onKeyDown = (event) => {
    const cell = cellOf(event.target);
    if (!cell || event.ctrlKey || event.metaKey || event.altKey) return;
    const [row, col] = cell;
    const along = [
      [row, Math.max(col - 1, 0)],
      [row, Math.min(col + 1, lastCol)],
      [row, 0],
      [row, lastCol],
    ];
    const across = [
      [Math.max(row - 1, 0), col],
      [Math.min(row + 1, lastRow), col],
      [0, col],
      [lastRow, col],
    ];
    // The keys follow the screen, on which a turned board's rows stand upright.
    const target = (isTurned ? [...across, ...along] : [...along, ...across])[MOVING_KEYS.indexOf(event.key)];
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
          {...{ state, names, faceAt, row }}
          selected={state.selected?.[0] === row ? state.selected[1] : -1}
          cursor={cursorRow === row ? cursorCol : -1}
        />
      )),
    [state, names, faceAt, cursorRow, cursorCol],
  );
  return (
    <div
      class={isTurned ? "grid transposed" : "grid"}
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

/** @param {Pick<Props, "state" | "names" | "faceAt"> & {row: number, selected: number, cursor: number}} props */
function Row({ state, names, faceAt, row, selected, cursor }) {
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
          >
            {kind > 0 && state.status !== "paused" && faceAt?.([row, col])}
          </div>
        ))}
      </div>
    ),
    [names, contents, faceAt, selected, cursor],
  );
}
