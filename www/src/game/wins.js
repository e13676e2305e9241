// Stores what the module says that a win has earned.

/** @typedef {{bests: ("time" | "score")[], stars: number}} Gains The records that a win beat, and the stars that it added. */

/** @param {number} milliseconds */
const shownSeconds = (milliseconds) => Math.floor(milliseconds / 1000);

/**
 * @param {import("./store/store.js").Store} store
 * @param {import("./store/games.js").Context} context
 * @param {import("../engine/engine.js").Snapshot} snapshot
 * @returns {Gains}
 */
export function recordWin(store, { level = 0, date, isLate }, { result, state }) {
  const { record, stars = 0, day } = result ?? {};
  const before = store.progress();
  if (record || stars > 0 || day) {
    store.addProgress({
      records: record ? { [record]: { time_ms: state.elapsed_ms, score: state.score } } : {},
      stars: stars > 0 ? { [level]: stars } : {},
      [isLate ? "late_days" : "days"]: date && day ? [date] : [],
    });
  }
  const best = before.records[record ?? ""];
  // A tie, as the player sees it, beats nothing.
  const beats = {
    time: !best || shownSeconds(state.elapsed_ms) < shownSeconds(best.time_ms),
    score: !best || state.score > best.score,
  };
  return {
    bests: /** @type {const} */ (["time", "score"]).filter((name) => record && beats[name]),
    stars: Math.max(stars - (before.stars[level] ?? 0), 0),
  };
}
