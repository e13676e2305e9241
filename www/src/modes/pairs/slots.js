// The names under which an attempt is kept, in the browser and in a course, and how one passes to a later edition.
import { carry } from "../../engine/pairs.js";
import { inSlot, linkSlot } from "../../game/store/games.js";
import { editionsIn, firstRows } from "./editions.js";

/** @typedef {import("../../engine/pairs.js").Attempt} Attempt */
/** @typedef {Pick<import("./pupil.js").PairsContext, "activity" | "list" | "rules">} Setup */

const SIZES = firstRows(19).map((step) => step + 2);

/**
 * A new title or voice is no reason to begin again.
 * @param {Setup} setup
 */
export const slotOf = ({ list, activity: { per_round, seconds, hints, turns }, rules }) =>
  linkSlot(JSON.stringify([list, per_round, seconds, hints, turns, rules]));

/**
 * Where the other editions keep their attempts, each with its number of rows and the way to bring one here. An edit may
 * change the size of board that suits the list. Other limits or hints make another test, which begins afresh.
 * @param {Setup} setup
 */
export function otherSlots(setup) {
  const { all, own } = editionsIn(setup);
  return all
    .filter((edition) => edition !== own)
    .flatMap(({ list, rows }) =>
      SIZES.map((per_round) => ({
        slot: slotOf({ ...setup, list, activity: { ...setup.activity, per_round } }),
        count: rows.length,
        carry: (/** @type {Attempt} */ run) => carry(run, Uint32Array.from(rows), Uint32Array.from(own.rows)),
      })),
    );
}

/**
 * This browser's latest attempt at another edition, if it has one.
 * @param {Setup} setup
 * @param {import("../../game/store/store.js").Store} store
 */
export function earlierAttempt(setup, { games }) {
  const playedAt = (/** @type {{slot: string}} */ { slot }) => games.playedAt(inSlot(slot));
  const [latest] = otherSlots(setup)
    .filter(playedAt)
    .sort((a, b) => playedAt(b) - playedAt(a));
  const stored = latest && games.peek(inSlot(latest.slot));
  if (!stored) return undefined;
  const { run } = /** @type {import("./pupil.js").PairsContext} */ (stored.context);
  return latest.carry({ ...run, roundMs: stored.game.state.elapsed_ms });
}
