// What the lab opens on: a link's position, the user's own board, or the game's position.
import { fingerprint } from "../game/store/storage.js";
import { keyOf } from "./positions.js";
import { readSearch, readSuite } from "./setup.js";

/** @typedef {import("./positions.js").Study} Study */
/** @typedef {import("./state.js").State} State */

/**
 * @typedef {object} Opening
 * @property {Study} game The game's position.
 * @property {Study} [linked] The first board of a game that came with `lab`, in one link or one tag.
 * @property {string} setup The value of `lab`.
 * @property {boolean} isResumed The lab is back after a reload, or after another screen.
 * @property {boolean} [isLocked] The link's suite may not be changed.
 */

/**
 * @param {State} state As the lab was left.
 * @param {Opening} opening
 * @returns {import("./state.js").Change}
 */
export function open(state, { game, linked, setup, isResumed, isLocked = false }) {
  const exercise = readSuite(setup);
  const given = linked ?? game;
  const search = readSearch(setup, given.cells);
  const link = linked || search || exercise ? fingerprint(setup + (linked ? keyOf(linked) : "")) : "";
  const badWords = (exercise ?? search)?.badWords ?? [];
  const common = { link, badWords, linkSuite: null, step: Infinity, fault: null };
  if (exercise) {
    const isChanged = isResumed && !isLocked && link === state.changedLink;
    const tab = isResumed && state.tab === "teacher" && !isLocked ? "teacher" : "cases";
    const cases = isChanged ? { badWords: [] } : { linkSuite: exercise.suite, changedLink: "" };
    return { ...common, ...follow(state, game), ...cases, tab };
  }
  if (!link) return { ...common, ...follow(state, game) };
  if (isResumed && link === state.link) return common;

  const { picked = given.picked, finder = state.finder, mistakes = [] } = search ?? {};
  const study = { ...given, picked };
  return {
    ...common,
    study,
    aside: ownOf(state),
    finder,
    mistakes,
    tab: "search",
    offersGame: false,
    uncropped: null,
  };
}

/** @param {State} state */
const ownOf = ({ study, aside }) => [aside, study].find((it) => it?.origin === "own") ?? null;

/**
 * The user's own work stays. Anything else gives way to the game's position.
 * @param {State} state
 * @param {Study} game
 * @returns {import("./state.js").Change}
 */
function follow(state, game) {
  const { study } = state;
  const isSame = keyOf(study) === keyOf(game);
  if (study.origin === "own" || study.origin === "query") return { offersGame: !isSame };
  const picked = isSame ? study.picked : game.picked;
  return { study: { ...game, picked }, aside: ownOf(state), offersGame: false, uncropped: null };
}
