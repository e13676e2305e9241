// The lists that a draft has handed out, and which row of each is which.
import { followRows } from "../../../engine/grades.js";
import { editionsIn, firstRows, MOST_EDITIONS, packEdition } from "../../../modes/pairs/editions.js";
import { listId, textOf } from "../../../modes/pairs/sides.js";

/** @typedef {import("../../../modes/pairs/sides.js").Pair} Pair */
/** @typedef {Pick<import("../drafts.js").Draft, "editions" | "published">} History */

/**
 * `activity` is the id of its first edition's list. A draft has had several activities if its list was ever replaced.
 * `texts` is empty if the edition is known only from a later one's link.
 * @typedef {import("../../../modes/pairs/editions.js").Edition & {activity: string, texts: string[][]}} Edition
 */

/** @param {Pair[]} pairs */
export const textsOf = (pairs) => pairs.map((pair) => pair.map(textOf));

/**
 * @param {Edition[]} editions
 * @param {string} activity
 */
export const editionsOf = (editions, activity) => editions.filter((edition) => edition.activity === activity);

/** The latest first. @param {Edition[]} editions */
export const activitiesOf = (editions) => [...new Set(editions.map(({ activity }) => activity).reverse())];

/**
 * @param {Edition[]} editions
 * @param {Pair[]} pairs
 * @returns {{editions: Edition[], own: Edition}}
 */
function including(editions, pairs) {
  const [list, texts] = [listId(pairs), textsOf(pairs)];
  const known = editions.find((edition) => edition.list === list);
  if (known) {
    const own = { ...known, texts };
    return { editions: editions.map((edition) => (edition === known ? own : edition)), own };
  }
  let own = { activity: list, list, rows: firstRows(pairs.length), texts };
  for (const activity of activitiesOf(editions)) {
    const rows = followRows(editionsOf(editions, activity), texts);
    if (!rows) continue;
    own = { activity, list, rows, texts };
    break;
  }
  return { editions: [...editions, own], own };
}

/** Release 2.0 kept whole lists, the latest first. @param {History} draft */
const recorded = ({ editions, published }) =>
  published.reduceRight((all, list) => including(all, list).editions, editions);

/**
 * The editions of an activity that a draft has handed out, if a list from elsewhere is a correction of it.
 * @param {History} draft
 * @param {Pair[]} pairs
 */
export function editionsCorrectedBy(draft, pairs) {
  const all = recorded(draft);
  return activitiesOf(all)
    .map((activity) => editionsOf(all, activity))
    .find((editions) => followRows(editions, textsOf(pairs)));
}

/**
 * All of a draft's editions, the oldest first, with a list as its `own` among them.
 * @param {History} draft
 * @param {Pair[]} pairs
 */
export function historyOf(draft, pairs) {
  return including(recorded(draft), pairs);
}

/**
 * The change that makes a draft remember a list which pupils may have.
 * @param {History} draft
 * @param {Pair[]} pairs
 * @returns {History}
 */
export const withEdition = (draft, pairs) => ({ editions: historyOf(draft, pairs).editions, published: [] });

/**
 * What a published list carries of its history. A first edition carries nothing.
 * @param {History} draft
 * @param {Pair[]} pairs
 */
export function editionsToPublish(draft, pairs) {
  if (draft.editions.length + draft.published.length === 0) return undefined;
  const { editions, own } = historyOf(draft, pairs);
  const all = editionsOf(editions, own.activity);
  const kept = all.filter(
    (edition, at) => at === 0 || edition === own || at >= all.length - (MOST_EDITIONS - 2),
  );
  return kept.length > 1 ? kept.map(packEdition) : undefined;
}

/**
 * The history that a published activity brings to a computer.
 * @param {Parameters<typeof editionsIn>[0]["activity"]} activity
 * @returns {Edition[]}
 */
export function editionsOfActivity(activity) {
  const { all, own } = editionsIn({ activity, list: listId(activity.pairs) });
  return all.map((edition) => ({
    ...edition,
    activity: all[0].list,
    texts: edition === own ? textsOf(activity.pairs) : [],
  }));
}
