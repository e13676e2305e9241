// The Board tab: an editor, above the import and export of board text.
import { moves, state } from "#wasm";
import { paintFace } from "../art/paint-face.js";
import { snapshotOf } from "../engine/engine.js";
import { relaxedContext } from "../modes/sessions.js";
import { exportSection, importSection } from "./board-text.js";
import { button, h, setChildren, setEnabled } from "./dom.js";
import { choices } from "./fields.js";
import { explain } from "./files.js";
import { pathIcon } from "./icons.js";
import { numberField, outcome, row, section, toggle, wholeNumber } from "./parts.js";
import { randomBoard } from "./random-board.js";

/** @typedef {import("./lab.js").Lab} Lab */

const PICTURES = 42;

/**
 * @param {Lab} lab
 * @returns {import("./lab.js").Tab}
 */
export function boardTab(lab) {
  const { app, say, memory, bench } = lab;
  const summary = outcome();
  const [rows, cols] = [numberField(say("rows"), "", [1, 50]), numberField(say("cols"), "", [1, 50])];
  const resize = () => {
    try {
      const [height, width] = [wholeNumber(say, rows), wholeNumber(say, cols)];
      bench.edit(
        Array.from({ length: height }, (_, r) =>
          Array.from({ length: width }, (_, c) => memory.board[r]?.[c] ?? 0),
        ),
      );
    } catch (error) {
      summary.tell("bad", explain(lab, error));
    }
  };
  for (const { input } of [rows, cols]) input.addEventListener("change", resize);

  /**
   * @param {import("#wasm").Cell} cell
   * @param {number} kind
   */
  const put = (cell, kind) => {
    bench.edit(
      memory.board.map((kinds, r) => kinds.map((old, c) => (r === cell[0] && c === cell[1] ? kind : old))),
    );
    app.actions.speak(app.names.cell(state(bench.game), cell));
  };
  const undo = button(say("undo"), () => bench.undo());
  const clear = button(say("clear"), () => bench.edit(memory.board.map((kinds) => kinds.map(() => 0))));
  const random = button(say("deal"), () =>
    bench.edit(randomBoard(memory.board.length, memory.board[0].length)),
  );
  const fromGame = button(say("from_game"), () => bench.edit(state(app.game).board));
  const hasTiles = () => memory.board.flat().some(Boolean);
  const play = button(say("play_board"), () => {
    if (hasTiles())
      app.actions.start(relaxedContext({ board: memory.board, gravity: app.state.gravity }, "lab"));
  });
  const numbers = toggle(say("show_numbers"), app.store.settings.tiles === "numbers", (isOn) => {
    app.actions.changeSettings({ tiles: isOn ? "numbers" : "pictures" });
    lab.update();
  });
  const [brushes, incoming, outgoing] = [palette(lab), importSection(lab), exportSection(lab)];

  return {
    desk: brushes.element,
    side: [
      section(
        say("edit"),
        row(rows.label, cols.label),
        row(undo, clear, random),
        row(fromGame, play),
        numbers.label,
        summary.element,
      ),
      incoming.element,
      outgoing.element,
    ],
    onPick: (cell) => put(cell, memory.board[cell[0]][cell[1]] === memory.brush ? 0 : memory.brush),
    onHold: (cell) => put(cell, 0),
    onText: incoming.take,
    update() {
      rows.input.valueAsNumber = memory.board.length;
      cols.input.valueAsNumber = memory.board[0].length;
      setEnabled(undo, memory.earlier.length > 0 || Boolean(memory.own));
      setEnabled(play, hasTiles());
      const counts = say("summary", state(bench.game).remaining, moves(bench.game).length);
      summary.tell("plain", counts, snapshotOf(bench.game).prospect === "odd" && say("odd_counts"));
      brushes.update();
      outgoing.update();
      bench.mark({});
    },
  };
}

/** @param {Lab} lab */
function palette({ app, say, memory }) {
  const element = h("div", { class: "lab-palette" });
  /** @param {string} value */
  const face = (value) => {
    const kind = Number(value);
    const name = h("span", { class: "spoken" }, kind ? app.names.kind(kind) : say("eraser"));
    if (!kind) return [pathIcon("M20 20H9l-5-5L14 5l7 7-8 8M9 10l7 7"), name];
    const picture = app.look.fixedFaces?.[kind - 1];
    if (!picture) return [h("b", { "aria-hidden": "true" }, value), name];
    const canvas = h("canvas", { width: 108, height: 108, "aria-hidden": "true" });
    const pen = canvas.getContext("2d");
    pen?.translate(54, 54);
    if (pen) paintFace(pen, picture, 96);
    return [canvas, name];
  };
  let shown = "";
  const update = () => {
    const kinds = new Set([...Array(PICTURES + 1).keys(), memory.brush, ...memory.board.flat()]);
    const values = [...kinds].sort((a, b) => a - b).map(String);
    const wanted = [app.look.fixedFaces?.length, values].join();
    if (wanted === shown) return;
    shown = wanted;
    const group = { name: "brush", legend: say("say_edit"), values, chosen: String(memory.brush) };
    setChildren(
      element,
      choices(group, face, (value) => Object.assign(memory, { brush: Number(value) })),
    );
  };
  return { element, update };
}
