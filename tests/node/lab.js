// The lab's scripts, with both modules started.
import "./game.js";
import { loadLab } from "../../www/src/engine/lab.js";
import { studyOf } from "../../www/src/lab/positions.js";
import { blankState } from "../../www/src/lab/state.js";
import { loadWords, Words } from "../../www/src/ui/words/words.js";

await loadLab();

await loadWords(["lab"]);
const words = await new Words().open();
export const english = { words, say: words.from("lab") };

/** From rows of digits, with `*` for a stone. */
export function study(text, origin = "game", rules = {}) {
  const rows = text.split(" ").map((row) => [...row]);
  const stones = rows.flatMap((row, r) => row.flatMap((sign, c) => (sign === "*" ? [[r, c]] : [])));
  return studyOf(
    { board: rows.map((row) => row.map((sign) => Number(sign) || 0)), stones, ...rules },
    origin,
  );
}

export const textOf = ({ cells }) =>
  cells.map((row) => row.map((kind) => (kind < 0 ? "*" : kind)).join("")).join(" ");

/** The state after some changes, each a function of the state before it. */
export function after(first, ...changes) {
  const state = { ...first };
  for (const change of changes) Object.assign(state, change({ ...state }));
  return state;
}

export const stateOn = (text) => blankState(study(text));
