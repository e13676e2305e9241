// What the module does for a list of pairs. It is apart from engine.js, so that the first load leaves it out.
export {
  internal_deal_round as dealRound,
  internal_plan_rounds as planRounds,
  internal_read_pairs as readPairs,
  internal_round_kinds as roundKinds,
} from "#wasm";

/** @typedef {ReturnType<typeof import("#wasm").internal_round_kinds>} RoundKinds */
