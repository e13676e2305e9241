// Finding that what was just opened is in the library already.
import { followRows } from "../../../engine/grades.js";
import { fingerprint } from "../../../game/store/storage.js";
import { DEFAULTS } from "../../../modes/pairs/activity.js";
import { firstRows } from "../../../modes/pairs/editions.js";
import { listId, mediaOf } from "../../../modes/pairs/sides.js";
import { textsOf } from "../grades/editions.js";
import { parametersOfDraft } from "../links.js";
import { review } from "../list/table.js";

/** @typedef {import("../drafts.js").Draft} Draft */

const MOST_ORIGINS = 100;

/** What its pupils get. @param {Draft} draft */
function contentsOf(draft) {
  if (draft.kind !== "pairs") return String(parametersOfDraft(draft));
  const { pairs, faults } = review(draft.table);
  return JSON.stringify([Object.entries({ ...DEFAULTS, ...draft.settings }).sort(), pairs, faults.size]);
}

/**
 * The change that makes a draft remember its present contents, since a file or a link has them too.
 * @param {Draft} draft
 */
export const withOrigin = (draft) => ({
  origins: [...new Set([...(draft.origins ?? []), fingerprint(contentsOf(draft))])].slice(-MOST_ORIGINS),
});

/**
 * Whether a draft still has each of another's rows, corrected or not, and each picture and recording.
 * @param {Draft} draft
 * @param {Draft} fresh
 */
function keepsAllOf(draft, fresh) {
  if (draft.kind !== "pairs" || fresh.kind !== "pairs") return false;
  const [now, then] = [draft, fresh].map(({ table }) => review(table));
  const rows = firstRows(then.pairs.length);
  const texts = textsOf(now.pairs);
  // Rows that were added at the end, however many, take nothing away.
  const keepsRows = [texts, texts.slice(0, rows.length)].some((list) => {
    const kept = followRows([{ rows, texts: textsOf(then.pairs) }], list);
    return kept && rows.every((row) => kept.includes(row));
  });
  const media = new Set(mediaOf(now.pairs));
  return (
    keepsRows &&
    draft.table.rows.length >= fresh.table.rows.length &&
    mediaOf(then.pairs).every((url) => media.has(url))
  );
}

/**
 * Another draft that has all that a fresh one has: the same, or else one that has grown from it. It needs `loadGrades()`.
 * @param {Draft} fresh
 * @param {Draft[]} library
 */
export function twinOf(fresh, library) {
  const contents = contentsOf(fresh);
  const origin = fingerprint(contents);
  const others = library.filter(({ id, editions, published }) => {
    const lists = [...editions.map(({ list }) => list), ...published.map(listId)];
    const knowsEditions =
      fresh.editions.length < 2 || fresh.editions.every(({ list }) => lists.includes(list));
    return id !== fresh.id && knowsEditions;
  });
  return (
    others.find((draft) => draft.settings.title === fresh.settings.title && contentsOf(draft) === contents) ??
    others.find((draft) => draft.origins?.includes(origin) && keepsAllOf(draft, fresh))
  );
}
