// Opening the list that an element's attributes give.
import { api } from "../../engine/engine.js";
import { readOptions } from "../../engine/options.js";
import { inSlot, linkSlot } from "../../game/store/games.js";
import { fingerprint } from "../../game/store/storage.js";
import { newSession } from "../sessions.js";
import { activityOf } from "./given.js";
import { readPlace } from "./place.js";
import { firstRun, roundOf } from "./rounds.js";
import { listId } from "./sides.js";

/**
 * From where it was left: in this browser's storage, or at the `place` that a course site has kept.
 * @type {import("../mode.js").Open}
 */
export default function open(read, link, store) {
  const setup = setupOf(read);
  const stored = store.persists && store.games.read(inSlot(setup.slot));
  if (stored) return { ...stored, context: { ...stored.context, ...setup } };
  const fresh = firstRun(setup);
  const { context, save } = roundOf({ ...setup, run: readPlace(link.get("place") ?? "", fresh) ?? fresh });
  return newSession(context, save);
}

/**
 * All of a context that stays the same from round to round. Throws if the attributes are bad.
 * @param {import("../mode.js").ReadAttribute} read
 */
export function setupOf(read) {
  const given = activityOf(read);
  const { pairs, per_round, ...rules } = readOptions(read);
  const light = /** @type {typeof given.pairs} */ (given.pairs.map((pair) => pair.map(withoutPicture)));
  const activity = { ...given, pairs: light };
  // The element refuses what `new_game` refuses.
  api.new_game({ ...rules, pairs: light, per_round: given.per_round }).free();
  const list = listId(given.pairs);
  // A new title or voice is no reason to begin again.
  const slot = linkSlot(
    JSON.stringify([list, given.per_round, given.seconds, given.hints, given.turns, rules]),
  );
  return { mode: /** @type {const} */ ("pairs"), slot, hints: given.hints, activity, list, rules };
}

/**
 * Pictures are too large to store at every move. The stand-in still tells two of them apart.
 * @param {import("./sides.js").Side} side
 */
const withoutPicture = (side) =>
  typeof side === "string" ? side : { ...side, image: `data:,${fingerprint(side.image)}` };
