// The match that was left unfinished. Pictures have one, and so has each teacher's list. Views use `actions.perform`.
import { fault } from "../../../game/store/storage.js";
import { Match } from "./match.js";

/** @typedef {import("../../../game/controller.js").GameController} GameController */
/** @typedef {import("./match.js").MatchRecord & {seating: string, size: string}} StoredMatch */

/** @param {GameController} controller */
const nameFor = ({ context }) => (context.mode === "pairs" ? `match-${context.slot}` : "match");

/**
 * With each player's `wins`.
 * @param {GameController} controller
 */
export const storedMatch = (controller) =>
  controller.store.items.read(nameFor(controller), (item) => {
    const stored = /** @type {StoredMatch} */ (item);
    if (!Array.isArray(stored.plan) || !Array.isArray(stored.saves)) throw fault("bad_data");
    const match = new Match(() => {
      throw fault("bad_data");
    }, stored);
    match.close();
    return { stored, wins: match.state.wins };
  });

/**
 * @param {GameController} controller
 * @param {StoredMatch | undefined} match
 */
export function storeMatch(controller, match) {
  const { items } = controller.store;
  if (match) items.write(nameFor(controller), match);
  else items.remove(nameFor(controller));
}
