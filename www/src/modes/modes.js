import { countdown } from "./countdown/countdown.js";
import { daily } from "./daily/daily.js";
import { guided } from "./guided/guided.js";
import { journey } from "./journey/journey.js";
import { lab } from "./lab/lab.js";
import { pairs } from "./pairs/pairs.js";
import { puzzle } from "./puzzle/puzzle.js";
import { race } from "./race/race.js";
import { relaxed } from "./relaxed/relaxed.js";
import { replay } from "./replay/replay.js";

/** Links are offered to each in this order. @type {import("./mode.js").Mode[]} */
export const MODES = [relaxed, countdown, journey, daily, guided, replay, puzzle, race, pairs, lab];

/** @param {import("../game/store/games.js").Context} context */
export const modeOf = (context) =>
  context.rival ? race : (MODES.find(({ name }) => name === context.mode) ?? puzzle);
