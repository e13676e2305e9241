// One pupil's way through a list. The first pass shows every row, and each later pass shows those that were
// missed in the one before. A run is plain data, and every change makes a new one.

/**
 * Rows are places in the list.
 * @typedef {object} Run
 * @property {string} seed
 * @property {number} pass From 0.
 * @property {number} round Of this pass, from 0.
 * @property {number} earlierRounds How many the earlier passes had.
 * @property {number[]} skipped The rows of the rounds before the one that it began at. They are never asked.
 * @property {number[]} due The rows that this pass asks.
 * @property {number[]} known Those of them that were answered rightly at the first try.
 * @property {number[]} missed Those that were not.
 * @property {number[]} cleared The rows that have left this round's board.
 * @property {number[]} misses For each row of the list. Practice adds none.
 * @property {number} ms The time that the earlier rounds took.
 * @property {"asking" | "practising" | "finished"} stage
 */

/** A pupil who keeps missing a pair must still be able to finish. */
const MOST_PASSES = 3;
/** On a smaller board, the answer is whatever is left. */
const LEAST_TO_CHOOSE_FROM = 4;

/** @param {number} count */
const upTo = (count) => Array.from({ length: count }, (_, row) => row);

/**
 * @param {number} count How many rows the list has.
 * @param {string} seed
 * @param {number[][]} [skippedRounds]
 * @returns {Run}
 */
export function newRun(count, seed, skippedRounds = []) {
  const skipped = skippedRounds.flat();
  return {
    seed,
    pass: 0,
    round: 0,
    earlierRounds: skippedRounds.length,
    skipped,
    due: upTo(count).filter((row) => !skipped.includes(row)),
    known: [],
    missed: [],
    cleared: [],
    misses: upTo(count).map(() => 0),
    ms: 0,
    stage: "asking",
  };
}

/**
 * The first pass has the run's own seed, so that its rounds are those of `new_game`.
 * @param {Run} run
 */
export const seedOfPass = ({ seed, pass }) => (pass === 0 ? seed : `${seed}/${pass}`);

/**
 * The rows that this pass deals: those that are due, and if they are few, some others to choose among.
 * @param {Run} run
 */
export function rowsToDeal({ pass, due, misses }) {
  if (pass === 0) return upTo(misses.length);
  const following = upTo(misses.length).map((step) => (due[0] + step) % misses.length);
  const others = following.filter((row) => !due.includes(row));
  return [...due, ...others.slice(0, Math.max(LEAST_TO_CHOOSE_FROM - due.length, 0))];
}

/**
 * The pupil has joined a row's two sides, whether or not a path let them go.
 * @param {Run} run
 * @param {number} row
 * @returns {Run}
 */
export function know(run, row) {
  const isOpen = run.due.includes(row) && !run.known.includes(row) && !run.missed.includes(row);
  return isOpen ? { ...run, known: [...run.known, row] } : run;
}

/**
 * @param {Run} run
 * @param {number} row
 * @returns {Run}
 */
export const clear = (run, row) => ({ ...know(run, row), cleared: [...new Set([...run.cleared, row])] });

/**
 * A row that is already known stays known.
 * @param {Run} run
 * @param {number[]} rows
 * @returns {Run}
 */
export function miss(run, rows) {
  const counted = rows.filter((row) => run.due.includes(row) && !run.known.includes(row));
  const misses = run.misses.map(
    (count, row) => count + Number(run.stage === "asking" && counted.includes(row)),
  );
  return { ...run, misses, missed: [...new Set([...run.missed, ...counted])] };
}

/**
 * Whether the round in play is the run's last.
 * @param {Run} run
 * @param {number} rounds How many this pass has.
 */
export const isLastRound = (run, rounds) =>
  run.round + 1 >= rounds &&
  (run.missed.length === 0 || (run.stage === "asking" && run.pass + 1 >= MOST_PASSES));

/**
 * @param {Run} run
 * @param {number} rounds How many this pass has.
 * @param {number} ms What this round took.
 * @returns {Run}
 */
export function afterRound(run, rounds, ms) {
  const timed = { ...run, cleared: [], ms: run.ms + (run.stage === "asking" ? ms : 0) };
  if (isLastRound(run, rounds)) return { ...timed, stage: "finished" };
  if (run.round + 1 < rounds) return { ...timed, round: run.round + 1 };
  return { ...nextPass(timed, run.missed), earlierRounds: run.earlierRounds + rounds };
}

/**
 * Asks again what a finished run missed.
 * @param {Run} run
 * @returns {Run}
 */
export const practise = (run) => ({
  ...nextPass(run, missedRows(run)),
  earlierRounds: 0,
  stage: "practising",
});

/**
 * @param {Run} run
 * @param {number[]} rows
 * @returns {Run}
 */
const nextPass = (run, rows) => ({
  ...run,
  pass: run.pass + 1,
  round: 0,
  due: [...rows].sort((a, b) => a - b),
  known: [],
  missed: [],
});

/** @param {Pick<Run, "misses">} run */
export const missedRows = ({ misses }) => upTo(misses.length).filter((row) => misses[row] > 0);

/** @param {Run} run */
export const askedRows = ({ misses, skipped }) => upTo(misses.length).filter((row) => !skipped.includes(row));

/**
 * The rows whose first try is over, for better or worse.
 * @param {Run} run
 */
export const triedRows = (run) => (run.pass > 0 ? askedRows(run) : [...run.known, ...run.missed]);

/**
 * How many rows are known at the first try so far.
 * @param {Run} run
 */
export const knownCount = (run) => triedRows(run).filter((row) => run.misses[row] === 0).length;

/**
 * Only all of them make 100.
 * @param {number} known
 * @param {number} count
 */
export const percent = (known, count) =>
  Math.min(Math.round((100 * known) / count), known < count ? 99 : 100);

/**
 * The grade: the share of the rows that are known at the first try.
 * @param {Run} run
 */
export const scoreOf = (run) => percent(knownCount(run), askedRows(run).length);
