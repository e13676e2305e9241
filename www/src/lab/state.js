// All that the lab knows, and the changes to it that more than one view makes. Each gives the fields to change.
import { expose, listMistakes, pairToWatch } from "../engine/lab.js";
import { areTwoTiles, keyOf } from "./positions.js";

/** @typedef {import("../engine/engine.js").Cell} Cell */
/** @typedef {import("../engine/lab.js").Finder} Finder */
/** @typedef {import("../engine/lab.js").Mistake} Mistake */
/** @typedef {import("./positions.js").Study} Study */
/** @typedef {ReturnType<typeof blankState>} State */
/** @typedef {Partial<State>} Change */

export const TABS = /** @type {const} */ (["search", "mistakes", "board", "cases", "teacher"]);
export const FINDERS = /** @type {const} */ (["bfs", "scan", "dfs", "zero_one"]);
const MOST_UNDOS = 200;

/** @type {import("../engine/lab.js").Settings} */
export const DEFAULT_SUITE = {
  seed: 1,
  count: 100,
  rows: 6,
  cols: 8,
  ring: true,
  turns: 2,
  stones: false,
  paths: true,
};

/** @type {import("../engine/lab.js").Notation} */
export const PLAIN_NOTATION = {
  minus_one_is_empty: false,
  keeps_doubtful_lines: false,
  accepts_any_symbol: false,
  legend: [],
};

/** @param {Study} study */
export function blankState(study) {
  return {
    study,
    /** The user's position, while an example, a link or the game's is shown in its place. */
    aside: /** @type {Study | null} */ (null),
    earlier: /** @type {Study[]} */ ([]),
    /** All that the board has held while its size is being changed, so that shrinking it loses nothing. */
    uncropped: /** @type {number[][] | null} */ (null),
    /** Names the link that the lab is open on. */
    link: "",
    /** The words of that link that were not understood. */
    badWords: /** @type {string[]} */ ([]),
    /** The user's own board was kept, though the game is in another position. */
    offersGame: false,
    tab: /** @type {(typeof TABS)[number]} */ ("search"),

    finder: /** @type {Finder} */ ("bfs"),
    mistakes: /** @type {Mistake[]} */ ([]),
    /** The step on show. Any number past the last shows the outcome. */
    step: Infinity,
    hasPicked: false,
    showsPruned: true,

    brush: 1,
    boardText: "",
    notation: PLAIN_NOTATION,
    /** What came of reading `boardText`. */
    reading: /** @type {import("../engine/lab.js").Imported | null} */ (null),
    /** An online judge's input, and the query that is shown. */
    judge: /** @type {{text: string, layout: "hdu1175" | "poj1101", queries: number, at: number} | null} */ (
      null
    ),

    /** The user's own suite. Views read `casesOf`, since a link may show another. */
    suite: DEFAULT_SUITE,
    /** Cases that take the place of `suite`. */
    file: /** @type {{name: string, text: string} | null} */ (null),
    /** The open link's suite, for as long as the user has not changed it. */
    linkSuite: /** @type {import("../engine/lab.js").Settings | null} */ (null),
    /** Names the link whose suite was changed in this browser tab, so that a reload keeps the change. */
    changedLink: "",
    answers: "",
    /** The class's file that the answers came from. */
    student: "",
    /** Whether the answers are to be marked as they stand, and whether the host page has yet to be told. */
    check: /** @type {"no" | "asked" | "told"} */ ("no"),
    /** The case that is shown, from 1. With 0, the first wrong one. */
    shownCase: 0,
    students: /** @type {import("./teacher/class-files.js").StudentFile[]} */ ([]),
    /** The names of the rows that the teacher took out of the table. */
    removed: /** @type {string[]} */ ([]),
    /** The Teacher tab has been opened in this browser, so a locked link is likely the user's own. */
    isTeacher: /** @type {true | undefined} */ (undefined),
    /** Why the last file could not be taken. */
    fault: /** @type {unknown} */ (null),
  };
}

/**
 * @param {Study} study
 * @returns {Change}
 */
const show = (study) => ({ study, step: Infinity, uncropped: null, offersGame: false });

/**
 * Makes the board the user's own, in a way that can be undone.
 * @param {State} state
 * @param {Partial<Study>} change
 * @returns {Change}
 */
export function edit({ study, aside, earlier }, change) {
  /** @type {Study} */
  const edited = { ...study, ...change, origin: "own" };
  if (
    !areTwoTiles(edited.cells, edited.picked) ||
    edited.picked.some(([row, col]) => edited.cells[row][col] !== study.cells[row][col])
  )
    edited.picked = pairToWatch(edited, 0);
  const left = keyOf(edited) === keyOf(study) ? [aside] : [aside, study];
  return {
    ...show(edited),
    aside: null,
    earlier: [...earlier, ...left.flatMap((it) => it ?? [])].slice(-MOST_UNDOS),
  };
}

/**
 * Puts another board in the place of this one. The rule of an example or of a judge's query goes with it.
 * @param {State} state
 * @param {number[][]} cells
 */
export function replaceBoard(state, cells) {
  const { study, aside } = state;
  const isBorrowed = study.origin === "example" || study.origin === "query";
  const { ring, turns, gravity } = (isBorrowed && aside) || study;
  return edit(state, { cells, ring, turns, gravity });
}

/**
 * @param {State} state
 * @param {number} rows
 * @param {number} cols
 * @returns {Change}
 */
export function resize(state, rows, cols) {
  const whole = state.uncropped ?? state.study.cells;
  const cells = Array.from({ length: rows }, (_, row) =>
    Array.from({ length: cols }, (_, col) => whole[row]?.[col] ?? 0),
  );
  return { ...edit(state, { cells }), uncropped: whole };
}

/**
 * Shows another position for a while.
 * @param {State} state
 * @param {Study} study
 * @returns {Change}
 */
export const borrow = (state, study) => ({ ...show(study), aside: state.aside ?? state.study });

/**
 * @param {State} state
 * @param {import("../engine/lab.js").Example} example
 * @param {"example" | "query"} origin
 */
export function borrowExample(state, { position, ends }, origin = "example") {
  return borrow(state, {
    ...position,
    gravity: "none",
    origin,
    picked: areTwoTiles(position.cells, ends) ? ends : [],
  });
}

/**
 * Goes back to the position that was set aside, or else to the one before the last edit.
 * @param {State} state
 * @returns {Change}
 */
export function goBack({ aside, earlier }) {
  if (aside) return { ...show(aside), aside: null };
  return earlier.length > 0 ? { ...show(earlier[earlier.length - 1]), earlier: earlier.slice(0, -1) } : {};
}

/**
 * @param {State} state
 * @param {Cell[]} picked
 * @returns {Change}
 */
export const choosePair = ({ study }, picked) => ({ study: { ...study, picked }, step: Infinity });

/**
 * @param {State} state
 * @param {Cell} cell
 * @returns {Change}
 */
export function pickTile(state, cell) {
  const { cells, picked } = state.study;
  if (!(cells[cell[0]]?.[cell[1]] > 0)) return {};
  const pair = String(picked[0]) === String(cell) ? [] : [picked[0], cell];
  return { ...choosePair(state, picked.length === 1 ? pair : [cell]), hasPicked: true };
}

/**
 * @param {State["tab"]} tab
 * @returns {Change}
 */
export const showTab = (tab) => ({ tab, fault: null, ...(tab === "teacher" && { isTeacher: true }) });

/** The cases on show: a file if there is one, and otherwise a suite. @param {State} state */
export const casesOf = ({ suite, file, linkSuite }) =>
  linkSuite ? { suite: linkSuite, file: null } : { suite, file };

/**
 * Changes the cases on show, which makes them the user's own.
 * @param {State} state
 * @param {Partial<ReturnType<typeof casesOf>>} change
 * @returns {Change}
 */
export const changeCases = (state, change) => ({
  ...casesOf(state),
  ...change,
  linkSuite: null,
  changedLink: state.link,
  badWords: [],
  shownCase: 0,
  fault: null,
});

export const allMistakes = () => listMistakes().map(([mistake]) => mistake);

/** The finders that can make a mistake. It is best shown in the first. @param {Mistake} mistake */
export const findersOf = (mistake) => new Map(listMistakes()).get(mistake) ?? [];

/** Those that are switched on, and that the chosen finder can make. @param {State} state */
export const activeMistakes = ({ mistakes, finder }) =>
  mistakes.filter((mistake) => findersOf(mistake).includes(finder));

/**
 * Also turns to a finder that can make the latest mistake that is on.
 * @param {State} state
 * @param {Mistake} mistake
 * @param {boolean} isOn
 * @returns {Change}
 */
export function switchMistake(state, mistake, isOn) {
  const mistakes = state.mistakes.filter((other) => other !== mistake).concat(isOn ? [mistake] : []);
  const able = mistakes.length > 0 ? findersOf(mistakes[mistakes.length - 1]) : [state.finder];
  return { mistakes, finder: able.includes(state.finder) ? state.finder : able[0], step: Infinity };
}

/**
 * Shows a pair that a mistake gets wrong: in the given position, or failing that, in an example.
 * @param {State} state
 * @param {Mistake} mistake
 * @param {import("../engine/lab.js").Position} [position] By default, the user's.
 * @returns {Change}
 */
export function exposeMistake(state, mistake, position) {
  const home = state.study.origin === "example" ? { ...state, ...goBack(state) } : state;
  const example = expose(position ?? home.study, mistake);
  const isHere = keyOf({ ...home.study, ...example.position }) === keyOf(home.study);
  const shown = isHere
    ? { aside: home.aside, ...choosePair(home, example.ends) }
    : borrowExample(state, example);
  return { ...shown, mistakes: [mistake], finder: findersOf(mistake)[0] };
}
