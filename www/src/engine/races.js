// The WebAssembly module for races. `loadRaces()` must have resolved before any of it is called.
import { standing } from "#race";
import url from "#race.wasm";
import { onDemand } from "./on-demand.js";

export {
  challenge_run as challengeRun,
  computer_run as computerRun,
  Run,
  read_challenge as readChallenge,
  series_winner as seriesWinner,
  standing as standingOf,
  write_challenge as writeChallenge,
} from "#race";

/** @typedef {import("#race").Side} Side */
/** @typedef {import("#race").Standing} Standing */

export const loadRaces = onDemand(() => import("#race"), url);

/** The `outcome` of a tie. Any other is the winning side. */
export const TIED = 2;

/**
 * How two runs stand once both have done all that is known.
 * @param {import("#race").Run} first
 * @param {import("#race").Run} second
 */
export const endingOf = (first, second) => standing(first, second, 2 ** 32 - 1);
