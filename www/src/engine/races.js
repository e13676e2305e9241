// The WebAssembly module for races. `loadRaces()` must have resolved before any of it is called.
import url from "#modules/race_bg.wasm";
import { onDemand } from "./on-demand.js";

export {
  answer_result as answerResult,
  challenge_run as challengeRun,
  computer_run as computerRun,
  Duel,
  Race,
  race_boards as raceBoards,
  read_challenge as readChallenge,
  write_challenge as writeChallenge,
} from "#modules/race.js";

/** @typedef {import("#modules/race.js").AnswerResult} AnswerResult */
/** @typedef {import("#modules/race.js").DuelState} DuelState */
/** @typedef {import("#modules/race.js").RaceSide} Side */
/** @typedef {import("#modules/race.js").Standing} Standing */

export const loadRaces = onDemand(() => import("#modules/race.js"), url);
