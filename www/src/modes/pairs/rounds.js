// From a run to the game of its present round.
import { dealRound, planRounds } from "../../engine/rounds.js";
import { afterRound, newRun, rowsToDeal, seedOfPass } from "./run.js";

/**
 * A context of this mode. It holds the whole list, so a stored game needs no link to go on.
 * @typedef {object} PairsContext
 * @property {"pairs"} mode
 * @property {string} slot
 * @property {boolean} hints
 * @property {import("./activity.js").Activity} activity With a short stand-in for each picture.
 * @property {string} list The id of the list, pictures and all.
 * @property {import("../../engine/engine.js").Options} rules Any other options that the element was given.
 * @property {import("./run.js").Run} run
 * @property {import("./run.js").Run} [replaced] The run before Start again, which the pupil can go back to.
 * @property {number} rounds How many the run's present pass has.
 */

/**
 * @param {Pick<PairsContext, "activity" | "rules">} context
 */
export function firstRun({ activity: { pairs, per_round }, rules }) {
  const { round = 1, seed = String(crypto.getRandomValues(new Uint32Array(1))[0]) } = rules;
  const plan = round > 1 ? planRounds(pairs, Uint32Array.from(pairs.keys()), per_round, seed) : [];
  return newRun(pairs.length, seed, plan.slice(0, round - 1));
}

/**
 * Rows that have been cleared stay off the board, which matters when a run goes on with no save.
 * @param {Omit<PairsContext, "rounds">} context
 * @returns {{context: PairsContext, save: string}}
 */
export function roundOf(context) {
  const { activity, rules, run } = context;
  const { pairs, per_round, seconds, turns } = activity;
  const seed = seedOfPass(run);
  const plan = planRounds(pairs, Uint32Array.from(rowsToDeal(run)), per_round, seed).filter((rows) =>
    rows.some((row) => run.due.includes(row)),
  );
  const round = Math.min(run.round, plan.length - 1);
  const rows = plan[round].filter((row) => !run.cleared.includes(row));
  if (rows.length === 0) return roundOf({ ...context, run: afterRound(run, plan.length, 0) });
  const [number, count] = [run.earlierRounds + round + 1, run.earlierRounds + plan.length];
  const time = run.stage === "asking" ? 1000 * seconds : 0;
  // Terrain that suits a full board may not fit what is left to practise.
  const terrain = run.pass === 0 && run.cleared.length === 0 ? {} : { stones: 0, ice: 0 };
  const save = dealRound(
    { turns, ...rules, ...terrain, pairs, seed },
    Uint32Array.from(rows),
    number,
    count,
    time,
  );
  return { context: { ...context, rounds: plan.length }, save };
}

/**
 * @param {Omit<PairsContext, "rounds">} context
 * @param {import("../../shell/app/view.js").Actions} actions
 */
export function playRound(context, actions) {
  const round = roundOf(context);
  actions.start(round.context, round.save);
}
