// The player's progress in storage. The module decides what a win earns, and how two copies merge.
import { earn, isSound, merge, overview } from "../../engine/progress.js";
import { today } from "../dates.js";
import { keepGhost, profileIn } from "./races.js";
import { fault, PENDING_WIN } from "./storage.js";

export { LevelFollower } from "../../modes/journey/follower.js";
export { boardsWithGhosts, climbLadder, ghostOn } from "./races.js";

/** @typedef {import("../../engine/progress.js").Progress} Progress */
/** @typedef {import("./store.js").Store} Store */

/** @type {Progress} */
const NO_PROGRESS = { records: {}, stars: {}, days: [], late_days: [], top: {} };

/**
 * @param {Record<string, any>} item
 * @returns {Progress}
 */
export function checkProgress(item) {
  if (!isSound(item)) throw fault("bad_data");
  return merge(NO_PROGRESS, item);
}

/**
 * Storage is read afresh each time, so that what other tabs have earned stays.
 * @param {Store} store
 */
export const progressIn = ({ items, earned }) =>
  merge(items.read("progress", checkProgress) ?? NO_PROGRESS, earned ?? NO_PROGRESS);

/**
 * @param {Store} store
 * @param {Progress} added
 */
export function addProgress(store, added) {
  store.earned = merge(progressIn(store), added);
  store.items.write("progress", store.earned);
}

/**
 * Adds the wins that wait in storage, and gives what each has gained, by its name.
 * @param {Store} store
 */
export function collectWins(store) {
  const { items } = store;
  /** @type {Map<string, import("../../engine/progress.js").Gains>} */
  const gained = new Map();
  for (const name of items.namesFrom(PENDING_WIN)) {
    items.read(name, ({ win, at, isLate, save, waited }) => {
      const [progress, gains] = earn(progressIn(store), win, at, Boolean(isLate));
      addProgress(store, progress);
      const ghost = { time_ms: win.time_ms, assisted: win.assisted, save, waited };
      items.remove(name, "progress", win.ghost && keepGhost(items, win.ghost, ghost));
      gained.set(name, gains);
    });
  }
  return gained;
}

/**
 * What screens show of it.
 * @param {Store} store
 */
export function shownProgress(store) {
  const progress = progressIn(store);
  return { ...progress, ...overview(progress, today()), ...profileIn(store.items) };
}
