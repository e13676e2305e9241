// The WebAssembly module for races. `loadRaces()` must have resolved before any of it is called.
import { standing } from "#modules/race.js";
import url from "#modules/race_bg.wasm";
import { onDemand } from "./on-demand.js";

export {
  challenge_run as challengeRun,
  computer_run as computerRun,
  Run,
  read_challenge as readChallenge,
  series_winner as seriesWinner,
  standing as standingOf,
  write_challenge as writeChallenge,
} from "#modules/race.js";

/** @typedef {import("#modules/race.js").Side} Side */
/** @typedef {import("#modules/race.js").Standing} Standing */

export const loadRaces = onDemand(() => import("#modules/race.js"), url);

/** The `outcome` of a tie. Any other is the winning side. */
export const TIED = 2;

/**
 * How two runs stand once both have done all that is known.
 * @param {import("#modules/race.js").Run} first
 * @param {import("#modules/race.js").Run} second
 */
export const endingOf = (first, second) => standing(first, second, 2 ** 32 - 1);
