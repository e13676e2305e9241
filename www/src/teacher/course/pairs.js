// A teacher's pairs, scored by the share that is known at the first try. Each pair is an interaction.
import { engineReady } from "../../engine/engine.js";
import { readPlace, writePlace } from "../../modes/pairs/place.js";
import { firstRun } from "../../modes/pairs/rounds.js";
import { scoreOf, triedRows } from "../../modes/pairs/run.js";
import { textOf } from "../../modes/pairs/sides.js";
import { setupOf } from "../../modes/pairs/start.js";

/** @type {import("./activity.js").Activity} */
export const pairsActivity = {
  applies: (parameters) => parameters.has("activity") || parameters.has("pairs"),

  async start({ main, element, begin }) {
    const setup = await engineReady()
      .then(() => setupOf((name) => element.getAttribute(name)))
      // The element shows its own failures, to load or to deal.
      .catch(() => undefined);
    if (setup) report(setup, element, begin(setup.slot));
    main.append(element);
  },
};

/**
 * @param {ReturnType<typeof setupOf>} setup
 * @param {import("../../shell/element/element.js").GameElement} element
 * @param {import("./activity.js").Task} task
 */
function report(setup, element, task) {
  const { place = "" } = task;
  let isPlaceLost = place !== "" && !readPlace(place, firstRun(setup));
  /** @param {import("../../modes/pairs/run.js").Run} run */
  const record = (run) => {
    // A place that could not be read is left alone until there is a new one.
    isPlaceLost &&= triedRows(run).length === 0;
    task.report({
      score: scoreOf(run),
      isDone: run.stage !== "asking",
      place: isPlaceLost ? undefined : writePlace(run),
      interactions: interactionsOf(setup.activity.pairs, run),
    });
    task.tell(isPlaceLost ? "lostPlace" : undefined);
  };
  /** @type {unknown} */
  let recorded;
  element._observers.push(({ context }) => {
    const { run } = /** @type {import("../../modes/pairs/rounds.js").PairsContext} */ (context);
    if (run !== recorded) queueMicrotask(() => record(run));
    recorded = run;
  });
  element._follow(new URLSearchParams({ place }));
}

/**
 * In the list's order, so that a column of the course's report is the same pair for the whole class.
 * @param {import("../../modes/pairs/sides.js").Pair[]} pairs
 * @param {import("../../modes/pairs/run.js").Run} run
 * @returns {import("./interactions.js").Interaction[]}
 */
function interactionsOf(pairs, run) {
  const tried = new Set(triedRows(run));
  return pairs.slice(0, Math.max(-1, ...tried) + 1).map((pair, row) => {
    const [front, back] = pair.map(textOf);
    return {
      id: `${row + 1}-${front.replace(/[^\w-]+/g, "_")}`,
      // An id holds only ASCII, so this has both sides. The number keeps a spreadsheet from seeing a formula.
      correctResponse: `${row + 1}. ${front} → ${back}`,
      isCorrect: tried.has(row) ? run.misses[row] === 0 : undefined,
    };
  });
}
