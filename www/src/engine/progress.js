// The WebAssembly module for all that a player earns. `loadProgress()` must have resolved before any of it is called.
import { journey as readJourney } from "#modules/progress.js";
import url from "#modules/progress_bg.wasm";
import { onDemand } from "./on-demand.js";

export {
  arcade_after as arcadeAfter,
  daily_twist as dailyTwist,
  displaced_ghosts as displacedGhosts,
  earn,
  ghost_beats as ghostBeats,
  is_sound as isSound,
  merge,
  overview,
} from "#modules/progress.js";

/** @typedef {import("#modules/progress.js").Best} Best */
/** @typedef {import("#modules/progress.js").Gains} Gains */
/** @typedef {import("#modules/progress.js").Overview} Overview */
/** @typedef {import("#modules/progress.js").Progress} Progress */

export const loadProgress = onDemand(() => import("#modules/progress.js"), url);

/** @type {import("#modules/progress.js").Journey | undefined} */
let listed;

/** The chapters and the levels. */
export function journey() {
  listed ??= readJourney();
  return listed;
}
