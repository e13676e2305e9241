// A teacher's pairs, scored by the share that is known at the first try. Each pair is an interaction.
import { engineReady } from "../../engine/engine.js";
import { loadPupil } from "../../game/followers.js";
import { readPlace, writePlace } from "../../modes/pairs/place.js";
import { textOf } from "../../modes/pairs/sides.js";

/** @typedef {import("../../engine/pairs.js").Attempt} Attempt */
/** @typedef {import("../../engine/pairs.js").Grade} Grade */

/** @type {import("./activity.js").Activity} */
export const pairsActivity = {
  applies: (parameters) => parameters.has("activity") || parameters.has("pairs"),

  async start({ main, element, begin }) {
    const setup = await Promise.all([loadPupil(), engineReady()])
      .then(([{ setupOf }]) => setupOf((name) => element.getAttribute(name)))
      // The element shows its own failures, to load or to deal.
      .catch(() => undefined);
    if (setup) report(setup, element, begin(setup.slot));
    main.append(element);
  },
};

/**
 * @param {ReturnType<typeof import("../../modes/pairs/pupil.js").setupOf>} setup
 * @param {import("../../shell/element/element.js").GameElement} element
 * @param {import("./activity.js").Task} task
 */
function report(setup, element, task) {
  const { place = "" } = task;
  let isPlaceLost = place !== "" && !readPlace(place, setup.fresh);
  /**
   * @param {Attempt} run
   * @param {Grade} grade
   */
  const record = (run, grade) => {
    // A place that could not be read is left alone until there is a new one.
    isPlaceLost &&= grade.tried.length === 0;
    task.report({
      score: grade.score,
      isDone: run.stage !== "asking",
      place: isPlaceLost ? undefined : writePlace(run),
      interactions: interactionsOf(setup.activity.pairs, run, grade),
    });
    task.tell(isPlaceLost ? "lostPlace" : undefined);
  };
  /** @type {unknown} */
  let recorded;
  element._page.observers.push(({ view: { context, grade } }) => {
    const { run } = /** @type {import("../../modes/pairs/pupil.js").PairsContext} */ (context);
    if (grade && run !== recorded) queueMicrotask(() => record(run, grade));
    recorded = run;
  });
  element._follow(new URLSearchParams({ place }));
}

/**
 * In the list's order, so that a column of the course's report is the same pair for the whole class.
 * @param {import("../../modes/pairs/sides.js").Pair[]} pairs
 * @param {Attempt} run
 * @param {Grade} grade
 * @returns {import("./interactions.js").Interaction[]}
 */
function interactionsOf(pairs, run, grade) {
  const tried = new Set(grade.tried);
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
