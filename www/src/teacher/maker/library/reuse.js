// Making more of the library's drafts: finding, copying and combining them, and taking a list out.
import { partsOf, textOf } from "../../../modes/pairs/sides.js";
import { newDraft } from "../drafts.js";
import { draftOfPairs } from "../links.js";
import { review } from "../list/table.js";

/** @typedef {import("../drafts.js").Draft} Draft */

const LONGEST_TITLE = 100;

/** Without case or accents. @param {string} text */
export const folded = (text) =>
  text
    .normalize("NFKD")
    .replace(/[\u0300-\u036f]/g, "")
    .toLowerCase();

/** What a search looks in. @param {Draft} draft */
export const wordsOf = ({ settings, table }) =>
  folded([settings.title, ...table.rows.flatMap(({ cells }) => cells.map(textOf))].join("\n"));

/**
 * A new activity, for the same class and with no results.
 * @param {Draft} draft
 * @param {string} title
 */
export const duplicate = (
  { id, at, editions, published, codes, results, lessons, origins, ancestors, ...rest },
  title,
) =>
  newDraft({
    ...rest,
    mayBeCorrection: false,
    settings: { ...rest.settings, title: title.slice(0, LONGEST_TITLE) },
  });

/**
 * Their pairs, each once, with the settings and the class of the first.
 * @param {Draft[]} drafts
 * @returns {Draft}
 */
export function combine(drafts) {
  const pairs = new Map(
    drafts.flatMap(({ table }) => review(table).pairs).map((pair) => [JSON.stringify(pair), pair]),
  );
  const title = drafts
    .map(({ settings }) => settings.title)
    .filter(Boolean)
    .join(" + ")
    .slice(0, LONGEST_TITLE);
  const [{ settings, pupils }] = drafts;
  return { ...draftOfPairs([...pairs.values()], { ...settings, title }), pupils };
}

/** The rows that `write_list` takes: both texts, then the readings of each side that has any. @param {Draft} draft */
export function rowsToExport({ table }) {
  const pairs = review(table).pairs.map((pair) => pair.map(partsOf));
  const read = [0, 1].filter((side) => pairs.some((pair) => pair[side].reading));
  return pairs.map((pair) => [...pair.map(textOf), ...read.map((side) => pair[side].reading ?? "")]);
}
