// The WebAssembly module for a teacher's pairs. `loadPairs()` must have resolved before any of it is called.
import url from "#modules/pairs_bg.wasm";
import { onDemand } from "./on-demand.js";

export {
  begin_attempt as beginAttempt,
  carry,
  deal_round as dealRound,
  deal_rows as dealRows,
  due_cards as dueCards,
  end_round as endRound,
  grade as gradeOf,
  hear,
  note_card as noteCard,
  plan_rounds as planRounds,
  plan_worksheet as planWorksheet,
  practise,
  read_pairs as readPairs,
} from "#modules/pairs.js";

/** @typedef {import("#modules/pairs.js").Attempt} Attempt */
/** @typedef {import("#modules/pairs.js").Grade} Grade */

export const loadPairs = onDemand(() => import("#modules/pairs.js"), url);
