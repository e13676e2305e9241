// A draft as the parameters that every published form carries, and back again.
import { readSuite, writeSuite } from "../../lab/setup.js";
import { DEFAULT_SUITE } from "../../lab/state.js";
import { pack, unpack } from "../../modes/pairs/activity.js";
import { newDraft } from "./drafts.js";
import { editionsOfActivity, editionsToPublish } from "./grades/editions.js";
import { addPairs, EMPTY_TABLE, review } from "./list/table.js";
import { marksOfPairs } from "./sides/marks.js";

/** @typedef {import("./drafts.js").Draft} Draft */

/** @param {Draft["lab"]} lab */
export const suiteOf = (lab) => readSuite(lab)?.suite ?? DEFAULT_SUITE;

/** A draft that was edited after it was published needs `loadGrades()`. @param {Draft} draft */
export function parametersOfDraft(draft) {
  const { kind, settings, table, puzzle, lab } = draft;
  if (kind === "pairs") {
    const { pairs } = review(table);
    return new URLSearchParams({
      activity: pack({ ...settings, pairs, editions: editionsToPublish(draft, pairs) }),
    });
  }
  const own = kind === "lab" ? { lab: writeSuite(suiteOf(lab)) } : puzzle;
  return new URLSearchParams({ ...own, assignment: settings.title });
}

/**
 * @param {import("../../modes/pairs/sides.js").Pair[]} pairs
 * @param {Partial<Draft["settings"]>} settings
 */
export const draftOfPairs = (pairs, settings) =>
  newDraft({
    settings: { ...newDraft().settings, ...settings },
    table: addPairs(EMPTY_TABLE, pairs),
    marks: marksOfPairs(pairs),
    followsSuggestion: false,
    mayBeCorrection: false,
  });

/**
 * Throws if the activity is damaged.
 * @param {URLSearchParams} link
 * @returns {Draft}
 */
export function draftOfLink(link) {
  const { activity, assignment: title = "", lab, lang, ...puzzle } = Object.fromEntries(link);
  if (activity !== undefined) {
    const { pairs, editions, ...settings } = unpack(activity);
    return {
      ...draftOfPairs(pairs, settings),
      editions: editionsOfActivity({ pairs, editions }),
      mayBeCorrection: true,
    };
  }
  const settings = { ...newDraft().settings, title };
  return newDraft(lab === undefined ? { kind: "puzzle", settings, puzzle } : { kind: "lab", settings, lab });
}

/**
 * The parameters of a published link, or of its embed code, if that is what a text is.
 * @param {string} text
 */
export function linkInText(text) {
  const fragment = /^\s*(?:<iframe[^>]*src=")?(?:https?|file):[^\s#]*#([^\s"]+)/.exec(text)?.[1];
  const link = new URLSearchParams(fragment?.replace(/&#38;|&amp;/g, "&"));
  return link.has("activity") || link.has("assignment") ? link : undefined;
}
