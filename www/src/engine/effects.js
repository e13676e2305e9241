// Kinds of effect. `tsc` refuses the table if it leaves one out.

/** @typedef {import("./engine.js").Effect} Effect */

/** How far each effect reaches: the selection alone, the saved game, or the tiles too. @type {Record<Effect["type"], "selection" | "save" | "position">} */
const REACH = {
  selected: "selection",
  deselected: "selection",
  different: "selection",
  frozen: "selection",
  hammer: "selection",
  nudged: "selection",
  detour: "selection",
  boxed: "selection",
  hinted: "save",
  earned: "save",
  spent: "save",
  paused: "save",
  resumed: "save",
  won: "save",
  lost: "save",
  matched: "position",
  shuffled: "position",
  undone: "position",
  jumped: "position",
};

/** @param {Effect} effect */
export const onlySelects = ({ type }) => REACH[type] === "selection";

/** @param {Effect} effect */
export const changesPosition = ({ type }) => REACH[type] === "position";
