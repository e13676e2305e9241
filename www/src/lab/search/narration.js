// A search in words.
import { cellText, phraseOf, turnsText } from "../say.js";

/** @typedef {import("../../engine/engine.js").Cell} Cell */
/** @typedef {import("../../engine/lab.js").Step} Step */
/** @typedef {import("../../engine/lab.js").Search} Search */
/** @typedef {import("../say.js").Say} Say */

const ROUTES = ["straight", "corner", "row_corridor", "column_corridor"];

/** @param {Cell[]} path */
const lengthOf = (path) =>
  path
    .slice(1)
    .reduce((sum, [row, col], at) => sum + Math.abs(row - path[at][0]) + Math.abs(col - path[at][1]), 0);

/**
 * @param {Say} say
 * @param {Cell[] | null} path
 */
export const costText = (say, path) =>
  path
    ? say("path_cost", { turns: turnsText(say, path.length - 2), length: lengthOf(path) })
    : say("no_path");

/**
 * What a route of the scan is known by: the number of its corridor, or else a cell.
 * @param {Step} step
 */
export const routeName = ({ type, cell }) =>
  ({ row_corridor: cell[0], column_corridor: cell[1] })[type] ?? cellText(cell);

/**
 * @param {Say} say
 * @param {Step} step
 * @param {Pick<Search, "finder" | "mistakes">} search
 */
export function tellStep(say, step, { finder, mistakes }) {
  const { type, cell, direction, turns, blocker } = step;
  const phrase = phraseOf(
    say,
    ...[...mistakes, finder].map((variant) => `say_${type}_${variant}`),
    `say_${type}`,
  );
  if (ROUTES.includes(type)) {
    const attempt = say(phrase, { route: routeName(step) });
    return blocker
      ? say("say_blocked", { sentence: attempt, cell: cellText(blocker) })
      : say("say_clear", { sentence: attempt });
  }
  return say(phrase, {
    state: direction
      ? say("state", { cell: cellText(cell), direction: say(direction), turns: turnsText(say, turns) })
      : cellText(cell),
  });
}

/**
 * @param {Say} say
 * @param {import("../../engine/lab.js").Outcome} outcome
 * @param {Search} search
 */
export function tellOutcome(
  say,
  { path, right, is_wrong, was_stopped, steps },
  { position, ends, mistakes },
) {
  const [found, best] = [costText(say, path), costText(say, right)];
  if (was_stopped) return say("say_stopped", { steps, cost: found });
  if (is_wrong) return path ? say("say_worse", { cost: found, best }) : say("say_missed", { best });
  const none = position.turns === null ? say("say_none") : say("say_none_within", { count: position.turns });
  const text = path ? say("say_found", { cost: found }) : none;
  const [a, b] = ends.map(([row, col]) => position.cells[row][col]);
  if (mistakes.length > 0) return say("say_harmless", { sentence: text });
  return a === b ? text : say("say_strangers", { sentence: text });
}
