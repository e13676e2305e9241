// A teacher's pairs, scored by the share that is known at the first try. Each pair is an interaction.
import { engineReady } from "../../engine/engine.js";
import { loadTools } from "../../engine/lists.js";
import { loadPupil } from "../../game/followers.js";
import { editionsIn, firstRows } from "../../modes/pairs/editions.js";
import { readPlace, writePlace } from "../../modes/pairs/place.js";
import { textOf } from "../../modes/pairs/sides.js";
import { otherSlots } from "../../modes/pairs/slots.js";

/** @typedef {import("../../engine/pairs.js").Attempt} Attempt */
/** @typedef {import("../../engine/pairs.js").Grade} Grade */

/** The most time that a killed browser can give back. Each new place is a request to the course. */
const CLOCK_SAVE_MS = 10_000;
/** Four texts must fit in SCORM's 255 characters. */
const LONGEST_IN_RESPONSE = 56;

/** @type {import("./activity.js").Activity} */
export const pairsActivity = {
  applies: (parameters) => parameters.has("activity") || parameters.has("pairs"),

  async start({ parameters, main, element, begin }) {
    const setup = await Promise.all([loadPupil(), engineReady(), parameters.has("pairs") && loadTools()])
      .then(([{ setupOf }]) => setupOf((name) => element.getAttribute(name)))
      // The element shows its own failures, to load or to deal.
      .catch(() => undefined);
    if (setup)
      report(
        setup,
        element,
        begin(
          setup.slot,
          otherSlots(setup).map(({ slot }) => slot),
        ),
      );
    main.append(element);
  },
};

/**
 * @param {ReturnType<typeof import("../../modes/pairs/pupil.js").setupOf>} setup
 * @param {import("../../shell/element/element.js").GameElement} element
 * @param {import("./activity.js").Task} task
 */
function report(setup, element, task) {
  const place = placeNow(setup, task);
  const { rows } = editionsIn(setup).own;
  let isPlaceLost = place !== "" && !readPlace(place, setup.fresh);
  /** @type {import("../../shell/app/view.js").ViewProps | undefined} */
  let shown;
  /** @type {Attempt | undefined} */
  let recorded;
  const attemptOf = (/** @type {import("../../shell/app/view.js").View} */ { context }) =>
    /** @type {import("../../modes/pairs/pupil.js").PairsContext} */ (context).run;
  let recordedMs = 0;

  const record = () => {
    if (!shown?.view.grade) return;
    const [run, grade] = [attemptOf(shown.view), shown.view.grade];
    recorded = run;
    recordedMs = shown.actions.perform(({ game }) => game.clock().elapsed_ms);
    // A place that could not be read is left alone until there is a new one.
    isPlaceLost &&= grade.tried.length === 0;
    task.report({
      score: grade.score,
      isDone: run.stage !== "asking",
      place: isPlaceLost
        ? undefined
        : writePlace({ ...run, roundMs: run.stage === "asking" ? recordedMs : 0 }),
      interactions: interactionsOf(setup.activity.pairs, rows, run, grade),
    });
    task.tell(isPlaceLost ? "lostPlace" : undefined);
  };
  element._page.observers.push((next) => {
    shown = next;
    const { elapsed_ms, time_left_ms } = next.view.clock;
    const isClockDue = time_left_ms !== null && elapsed_ms >= recordedMs + CLOCK_SAVE_MS;
    if (attemptOf(next.view) !== recorded || isClockDue) queueMicrotask(record);
  });
  task.beforeLeaving(record);
  element._follow(new URLSearchParams({ place }));
}

/**
 * The place that the course has kept, in this edition of the list.
 * @param {Parameters<typeof report>[0]} setup
 * @param {import("./activity.js").Task} task
 */
function placeNow(setup, { place = "", from }) {
  const other = otherSlots(setup).find(({ slot }) => slot === from);
  const run = other && readPlace(place, { ...setup.fresh, misses: Array(other.count) });
  return run ? writePlace(other.carry(run)) : place;
}

/**
 * By the rows' identities, so that a column of the course's report is the same pair for the whole class, in every edition.
 * @param {import("../../modes/pairs/sides.js").Pair[]} pairs
 * @param {number[]} identities
 * @param {Attempt} run
 * @param {Grade} grade
 * @returns {import("./interactions.js").Interaction[]}
 */
function interactionsOf(pairs, identities, run, grade) {
  const [tried, takenFor] = [new Set(grade.tried), new Map(run.confused)];
  /** @param {number} row @param {(text: string) => string} [shorten] */
  const name = (row, shorten = String) =>
    `${identities[row] + 1}. ${pairs[row].map(textOf).map(shorten).join(" → ")}`;
  const count = Math.max(-1, ...grade.tried.map((row) => identities[row])) + 1;
  return firstRows(count).map((identity) => {
    const row = identities.indexOf(identity);
    if (row < 0) return { id: String(identity + 1), correctResponse: "" };
    const [isCorrect, other] = [run.misses[row] === 0, takenFor.get(row)];
    // Moodle's report shows the response alone, so that says it all, in signs that suit any language.
    const confusion = other === undefined ? "" : ` ≠ ${name(other, shortened)}`;
    return {
      id: `${identity + 1}-${textOf(pairs[row][0]).replace(/[^\w-]+/g, "_")}`,
      // An id holds only ASCII, so this has both sides. The number keeps a spreadsheet from seeing a formula.
      correctResponse: name(row),
      response: `${isCorrect ? "✓" : "✗"} ${name(row, shortened)}${confusion}`,
      isCorrect: tried.has(row) ? isCorrect : undefined,
    };
  });
}

/** @param {string} text */
const shortened = (text) =>
  text.length > LONGEST_IN_RESPONSE
    ? `${text.slice(0, LONGEST_IN_RESPONSE - 1).replace(/[\ud800-\udbff]$/, "")}…`
    : text;
