// What the second module does for races. `loadTools()` must have resolved before any of it is called.
import { race_standing } from "#tools";

export {
  challenge_run as challengeRun,
  computer_run as computerRun,
  RaceRun as Run,
  race_standing as standingOf,
  read_challenge as readChallenge,
  series_winner as seriesWinner,
  write_challenge as writeChallenge,
} from "#tools";

/** @typedef {import("#tools").RaceSide} Side */
/** @typedef {import("#tools").RaceStanding} Standing */

/** The `outcome` of a tie. Any other is the winning side. */
export const TIED = 2;

/**
 * How two runs stand once both have done all that is known.
 * @param {import("#tools").RaceRun} first
 * @param {import("#tools").RaceRun} second
 */
export const endingOf = (first, second) => race_standing(first, second, 2 ** 32 - 1);
