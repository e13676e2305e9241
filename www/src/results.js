// What a win earns.
import { internal_stars } from "#wasm";
import { today } from "./sessions.js";
import { recordKey, streak } from "./store/progress.js";

/** @typedef {import("./app.js").App} App */

/** @param {App} app */
export function resultOf({ game, context, state, details, store }) {
  const key = recordKey(context, state, details.assisted);
  const { records, days } = store.progress();
  return {
    key,
    best: key ? records[key] : undefined,
    stars: context.level ? internal_stars(game, context.level) : 0,
    streak: context.date ? streak(days, today()) : 0,
  };
}

/** @param {App} app */
export function recordWin(app) {
  const { context, state, details } = app;
  const { key, stars } = resultOf(app);
  if (!key) return;
  app.store.addProgress({
    records: { [key]: { time_ms: state.elapsed_ms, score: state.score } },
    stars: context.level ? { [context.level]: stars } : {},
    days: context.date && !details.autoplayed ? [context.date] : [],
  });
}
