// A search in words.

/** @typedef {import("#wasm").Cell} Cell */
/** @typedef {import("#wasm").TraceStep} Step */
/** @typedef {import("./lab.js").Say} Say */

/** It never breaks across lines. @param {Cell} cell */
export const cellText = ([row, col]) => `[${row},\u00a0${col}]`;

/**
 * @param {Say} say
 * @param {number} turns
 */
export const turnsText = (say, turns) =>
  say(turns === 0 ? "turns_0" : turns === 1 ? "turns_1" : "turns_n", turns);

/** @param {Cell[]} path */
function lengthOf(path) {
  return path
    .slice(1)
    .reduce((sum, [row, col], at) => sum + Math.abs(row - path[at][0]) + Math.abs(col - path[at][1]), 0);
}

/**
 * @param {Say} say
 * @param {Cell[] | null} path
 */
export function costText(say, path) {
  return path ? say("path_cost", turnsText(say, path.length - 2), lengthOf(path)) : say("no_path");
}

/**
 * What a route of the scan is known by: its corner, or the number of its corridor.
 * @param {Step} step
 */
export function routeName({ type, cell }) {
  return type === "corner" ? cellText(cell) : cell[type === "row_corridor" ? 0 : 1];
}

/**
 * @param {Say} say
 * @param {Step} step
 */
export function tellStep(say, step) {
  const { type, cell, direction, turns, blocker } = step;
  if (type === "straight" || type === "corner" || type === "row_corridor" || type === "column_corridor") {
    const attempt = say(`say_${type}`, routeName(step));
    return blocker ? say("say_blocked", attempt, cellText(blocker)) : say("say_clear", attempt);
  }
  return say(
    /** @type {"say_start"} */ (`say_${type}`),
    direction ? say("state", cellText(cell), say(direction), turnsText(say, turns)) : cellText(cell),
  );
}

/**
 * @param {import("./lab.js").Lab} lab
 * @param {Cell[] | null} found
 * @param {Cell[] | null} right
 */
export function tellOutcome({ say, memory }, found, right) {
  const [foundCost, rightCost] = [costText(say, found), costText(say, right)];
  if (foundCost !== rightCost)
    return {
      isWrong: true,
      text: found ? say("say_worse", foundCost, rightCost) : say("say_missed", rightCost),
    };
  const text = found ? say("say_found", foundCost) : say("say_none");
  const [a, b] = memory.picked.map(([row, col]) => memory.board[row][col]);
  return {
    isWrong: false,
    text: memory.mistakes.size > 0 ? say("say_harmless", text) : a === b ? text : say("say_strangers", text),
  };
}
