import { daily } from "./daily/daily.js";
import { journey } from "./journey/journey.jsx";
import { lab } from "./lab/lab.js";
import { puzzle } from "./puzzle/puzzle.js";
import { relaxed } from "./relaxed/relaxed.js";
import { replay } from "./replay/replay.js";

/** Links are offered to each in this order. @type {import("./mode.js").Mode[]} */
export const MODES = [relaxed, journey, daily, replay, puzzle, lab];

/** @param {import("../store/games.js").Context} context */
export const modeOf = (context) => MODES.find(({ name }) => name === context.mode) ?? puzzle;
