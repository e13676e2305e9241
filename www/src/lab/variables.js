// The finder's own variables at the present step, as lists.
import { h, setChildren } from "./dom.js";
import { cellText, routeName } from "./narration.js";

/** @typedef {import("#wasm").TraceStep} Step */
/** @typedef {import("./lab.js").Say} Say */

const ARROWS = { up: "↑", right: "→", down: "↓", left: "←" };
const REASONS = /** @type {const} */ (["occupied", "too_many_turns", "outside", "visited", "no_better"]);
const MOST_LISTED = 7;

/** @param {import("./lab.js").Lab} lab */
export function variables({ say, memory, bench }) {
  const element = h("dl", { class: "lab-variables" });
  const update = () => {
    const { recording, step } = bench;
    const done = recording?.steps.slice(0, step + 1) ?? [];
    const queued = recording?.search.queue_length(step) ?? 0;
    setChildren(element, ...(memory.finder === "bfs" ? bfsLists(say, done, queued) : scanLists(say, done)));
  };
  return { element, update };
}

/**
 * @param {Say} say
 * @param {Step[]} done
 * @param {number} queued
 */
function bfsLists(say, done, queued) {
  const visited = done.filter(({ type }) => type === "start" || type === "enqueue");
  const queue = visited.slice(visited.length - queued);
  const pruned = REASONS.map((reason) => ({
    reason,
    count: done.filter(({ type }) => type === reason).length,
  })).filter(({ count }) => count > 0);
  /** @param {Step} state */
  const chip = ({ cell, direction, turns }) =>
    h(
      "span",
      { class: `turns-${turns}` },
      `${cellText(cell)} ${direction ? ARROWS[direction] : "·"} ${turns}`,
    );
  /** @param {Step[]} states */
  const more = (states) =>
    states.length > MOST_LISTED && h("span", {}, say("more", states.length - MOST_LISTED));
  return [
    list(say("queue"), queue.length, [...queue.slice(0, MOST_LISTED).map(chip), more(queue)]),
    list(say("visited"), visited.length, [more(visited), ...visited.slice(-MOST_LISTED).map(chip)]),
    list(
      say("pruned"),
      pruned.reduce((sum, { count }) => sum + count, 0),
      pruned.map(({ reason, count }) =>
        h("span", { class: "blocked" }, `${say(`reason_${reason}`)} ${count}`),
      ),
    ),
  ];
}

/**
 * @param {Say} say
 * @param {Step[]} done
 */
function scanLists(say, done) {
  const chips = done.map((step) => {
    const name = say(/** @type {"route_corner"} */ (`route_${step.type}`), routeName(step));
    return h(
      "span",
      { class: step.blocker ? "blocked" : `turns-${step.turns}` },
      `${step.blocker ? "✕" : "✓"} ${name}`,
    );
  });
  return [list(say("routes"), done.length, chips)];
}

/**
 * @param {string} name
 * @param {number} count
 * @param {import("./dom.js").Child[]} chips
 */
function list(name, count, chips) {
  return h("div", {}, h("dt", {}, `${name} `, h("b", {}, String(count))), h("dd", {}, ...chips));
}
