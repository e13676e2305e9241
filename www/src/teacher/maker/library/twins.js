// Finding that what was just opened is in the library already.
import { DEFAULTS } from "../../../modes/pairs/activity.js";
import { listId } from "../../../modes/pairs/sides.js";
import { parametersOfDraft } from "../links.js";
import { review } from "../list/table.js";

/** @typedef {import("../drafts.js").Draft} Draft */

/** What its pupils get. @param {Draft} draft */
function contentsOf(draft) {
  if (draft.kind !== "pairs") return String(parametersOfDraft(draft));
  const { pairs, faults } = review(draft.table);
  return JSON.stringify([Object.entries({ ...DEFAULTS, ...draft.settings }).sort(), pairs, faults.size]);
}

/**
 * Another draft that has all that a fresh one has.
 * @param {Draft} fresh
 * @param {Draft[]} library
 */
export const twinOf = (fresh, library) =>
  library.find((draft) => {
    if (draft.id === fresh.id || draft.settings.title !== fresh.settings.title) return false;
    const lists = [...draft.editions.map(({ list }) => list), ...draft.published.map(listId)];
    const knowsEditions =
      fresh.editions.length < 2 || fresh.editions.every(({ list }) => lists.includes(list));
    return knowsEditions && contentsOf(draft) === contentsOf(fresh);
  });
