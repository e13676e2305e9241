// The Board tab: an editor of the cells and the rule, above the import and export of board text.
import { useMemo, useState } from "preact/hooks";
import { catalogue } from "../../engine/engine.js";
import { Game, inspect } from "../../engine/game.js";
import { relaxedContext } from "../../game/sessions.js";
import { Figure } from "../figure.jsx";
import { Action, NumberField, Result, Section, Select, Side, Switch, TurnsField } from "../parts.jsx";
import { dealOn, keyOf, optionsOf, randomCells, tilesOf } from "../positions.js";
import { cellText, explain } from "../say.js";
import { isWithin } from "../setup.js";
import { edit, goBack, replaceBoard, resize } from "../state.js";
import { Export } from "./export.jsx";
import { Import } from "./import.jsx";
import { brushName, Palette } from "./palette.jsx";

/** @typedef {import("../view.js").Lab} Lab */

const SIDES = [1, 50];

/** @param {{lab: Lab}} props */
export function BoardTab({ lab }) {
  const { state, say, change, actions } = lab;
  /**
   * @param {import("../../engine/engine.js").Cell} cell
   * @param {number} brush
   */
  const paint = ([row, col], brush) =>
    change((state) => {
      const cells = state.study.cells.map((kinds) => [...kinds]);
      cells[row][col] = cells[row][col] === brush ? 0 : brush;
      actions.speak(
        cells[row][col]
          ? say("placed", { cell: cellText([row, col]), contents: brushName(lab, brush) })
          : say("erased", { cell: cellText([row, col]) }),
      );
      return edit(state, { cells });
    });
  return (
    <>
      <Figure
        lab={lab}
        study={state.study}
        onPick={(cell) => paint(cell, state.brush)}
        onHold={(cell) => paint(cell, 0)}
      />
      <div class="lab-desk">
        <Palette lab={lab} />
      </div>
      <Side lab={lab} restores>
        <Editor lab={lab} />
        <Rules lab={lab} />
        <Import lab={lab} />
        <Export lab={lab} />
      </Side>
    </>
  );
}

/** @param {{lab: Lab}} props */
function Editor({ lab }) {
  const { state, say, change, actions, view, game } = lab;
  const { study } = state;
  const [rows, cols] = [study.cells.length, study.cells[0].length];
  const tiles = tilesOf(study.cells);
  const [refusal, setRefusal] = useState({ study: /** @type {unknown} */ (undefined), text: "" });
  const { moves, isOdd } = useMemo(
    () =>
      inspect(new Game({ mode: "puzzle", options: optionsOf(study) }), (game) => ({
        moves: game.handle.count_moves(),
        isOdd: game.snapshot.prospect === "odd",
      })),
    [keyOf(study)],
  );

  /**
   * @param {"rows" | "cols"} name
   * @param {number[]} size
   */
  const changeSize = (name, size) =>
    size.every((side) => isWithin(side, SIDES))
      ? change(resize(state, size[0], size[1]))
      : setRefusal({ study, text: say("bad_number", { field: say(name), least: SIDES[0], most: SIDES[1] }) });
  const deal = () => {
    try {
      change(edit(state, { cells: dealOn(study) }));
    } catch (error) {
      setRefusal({ study, text: explain(lab, error) });
    }
  };
  const isRefused = refusal.study === study;
  return (
    <Section title={say("edit")}>
      <div class="lab-row">
        <NumberField
          label={say("rows")}
          value={rows}
          range={SIDES}
          onDone={(rows) => changeSize("rows", [rows, cols])}
        />
        <NumberField
          label={say("cols")}
          value={cols}
          range={SIDES}
          onDone={(cols) => changeSize("cols", [rows, cols])}
        />
      </div>
      <div class="lab-row">
        <Action enabled={state.earlier.length > 0 || Boolean(state.aside)} onClick={() => change(goBack)}>
          {say("undo")}
        </Action>
        <Action
          onClick={() => change(edit(state, { cells: study.cells.map((kinds) => kinds.map(() => 0)) }))}
        >
          {say("clear")}
        </Action>
        <Action onClick={() => change(replaceBoard(state, randomCells(rows, cols)))}>{say("random")}</Action>
      </div>
      <div class="lab-row">
        <Action onClick={() => change(edit(state, game))}>{say("from_game")}</Action>
        {!view.isConfined && (
          <Action
            enabled={tiles.length > 0}
            onClick={() => actions.start(relaxedContext(optionsOf(study), "lab"))}
          >
            {say("play_board")}
          </Action>
        )}
      </div>
      <Action
        enabled={tiles.length > 1}
        primary={new Set(tiles).size === 1 && tiles.length > 2}
        onClick={deal}
      >
        {say("deal_on_shape")}
      </Action>
      <Switch
        label={say("show_numbers")}
        isOn={view.settings.tiles === "numbers"}
        onChange={(isOn) => actions.changeSettings({ tiles: isOn ? "numbers" : "pictures" })}
      />
      <Result tone={isRefused ? "bad" : undefined} cause={isRefused && refusal}>
        {isRefused && <p>{refusal.text}</p>}
        <p>{say("summary", { tiles: tiles.length, moves })}</p>
        {isOdd && <p>{say("odd_counts")}</p>}
      </Result>
    </Section>
  );
}

/** @param {{lab: Lab}} props */
function Rules({ lab: { state, say, words, change } }) {
  const { ring, turns, gravity } = state.study;
  const { gravities } = catalogue();
  return (
    <Section title={say("rules")}>
      <div class="lab-row">
        <TurnsField say={say} turns={turns} onChoose={(turns) => change(edit(state, { turns }))} />
        <Select
          label={say("gravity")}
          values={gravities}
          chosen={gravity}
          name={(value) => words.name("gravity", value)}
          onChoose={(gravity) => change(edit(state, { gravity }))}
        />
      </div>
      <Switch label={say("ring")} isOn={ring} onChange={(ring) => change(edit(state, { ring }))} />
    </Section>
  );
}
