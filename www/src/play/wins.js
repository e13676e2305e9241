// Stores what the module says that a win has earned.

/**
 * @param {import("../store/store.js").Store} store
 * @param {import("../store/games.js").Context} context
 * @param {import("../engine/engine.js").Snapshot} snapshot
 * @returns {("time" | "score")[]} The records that it beat. A tie, as the player sees it, beats none.
 */
export function recordWin(store, { level, date }, { result, state }) {
  if (!result) return [];
  const { record, stars, day } = result;
  const best = record ? store.progress().records[record] : undefined;
  if (record || stars > 0 || day) {
    store.addProgress({
      records: record ? { [record]: { time_ms: state.elapsed_ms, score: state.score } } : {},
      stars: level && stars > 0 ? { [level]: stars } : {},
      days: date && day ? [date] : [],
    });
  }
  if (!record) return [];
  /** @param {number} milliseconds */
  const seconds = (milliseconds) => Math.floor(milliseconds / 1000);
  const beats = {
    time: !best || seconds(state.elapsed_ms) < seconds(best.time_ms),
    score: !best || state.score > best.score,
  };
  return /** @type {const} */ (["time", "score"]).filter((name) => beats[name]);
}
