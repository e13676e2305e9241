// The WebAssembly module for all that a player earns. `loadProgress()` must have resolved before any of it is called.
import url from "#modules/progress_bg.wasm";
import { onDemand } from "./on-demand.js";

export {
  arcade_after as arcadeAfter,
  chapter_at as chapterAt,
  chapter_count as chapterCount,
  chapter_of as chapterOf,
  daily_twist as dailyTwist,
  displaced_ghosts as displacedGhosts,
  earn,
  ghost_beats as ghostBeats,
  is_sound as isSound,
  level_after as levelAfter,
  level_shape as levelShape,
  merge,
  month_of as monthOf,
  new_ideas as newIdeas,
  overview,
  scene_of as sceneOf,
} from "#modules/progress.js";

/** @typedef {import("#modules/progress.js").Best} Best */
/** @typedef {import("#modules/progress.js").Chapter} Chapter */
/** @typedef {import("#modules/progress.js").Gains} Gains */
/** @typedef {import("#modules/progress.js").Idea} Idea */
/** @typedef {import("#modules/progress.js").Month} Month */
/** @typedef {import("#modules/progress.js").Prize} Prize */
/** @typedef {import("#modules/progress.js").Overview} Overview */
/** @typedef {import("#modules/progress.js").Progress} Progress */

export const loadProgress = onDemand(() => import("#modules/progress.js"), url);
