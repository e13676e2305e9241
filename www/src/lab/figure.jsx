// A position on screen, with marks laid over it.
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { Game } from "../engine/game.js";
import { Board } from "../ui/board/board.jsx";
import { boardNames } from "../ui/board/names.js";
import { keyOf, optionsOf } from "./positions.js";

/** @typedef {import("../engine/engine.js").Cell} Cell */

const NO_MARKS = new Float32Array();

/**
 * @param {{lab: import("./view.js").Lab, study: import("./positions.js").Study, marks?: Float32Array,
 *   onPick?(cell: Cell): void, onHold?(cell: Cell): void}} props
 */
export function Figure({ lab: { view, words }, study, marks = NO_MARKS, onPick, onHold }) {
  const canvas = useRef(/** @type {import("../ui/board/canvas.js").BoardCanvas | null} */ (null));
  const game = useMemo(() => new Game({ mode: "puzzle", options: optionsOf(study) }), [keyOf(study)]);
  useLayoutEffect(() => () => game.free(), [game]);
  const selected = study.picked.length === 1 ? study.picked[0] : null;
  const state = useMemo(() => ({ ...game.snapshot.state, selected }), [game, selected]);
  const names = useMemo(() => boardNames(words, view.look.fixedFaces, 0), [words, view.look.fixedFaces]);
  useLayoutEffect(() => canvas.current?.stage.set_overlay(marks), [game, marks]);

  /** @param {typeof onPick} handler */
  const onBoard = (handler) => (/** @type {Cell} */ cell) => {
    if (study.cells[cell[0]]?.[cell[1]] !== undefined) handler?.(cell);
  };
  return (
    <Board
      game={game.drawable}
      {...{ state, names, canvas }}
      look={view.look}
      numbered
      keepsView
      onPick={onBoard(onPick)}
      onHold={onBoard(onHold)}
    />
  );
}
