// The list that an element's attributes give.
import { useContext } from "preact/hooks";
import { loadTools } from "../../engine/lists.js";
import { Pending } from "../../engine/on-demand.js";
import { readOptions } from "../../engine/options.js";
import { readPairs } from "../../engine/pairs.js";
import { RootContext } from "../../ui/hooks.js";
import { DEFAULTS, unpack } from "./activity.js";
import { sideWith } from "./sides.js";

/** @typedef {(name: string) => string | null} Read */

/**
 * Throws if the list is bad, or `Pending`.
 * @param {Read} read
 * @returns {import("./activity.js").Activity}
 */
export function activityOf(read) {
  const packed = read("activity");
  const { per_round = DEFAULTS.per_round } = readOptions(read);
  const given =
    packed === null
      ? { ...DEFAULTS, per_round, title: read("assignment") ?? "", pairs: asRows(read("pairs") ?? "") }
      : unpack(packed);
  const rows = typeof given.pairs === "string" ? loadTools.need().best_reading(given.pairs) : given.pairs;
  const pairs = readPairs(rows).map((texts, row) =>
    texts.map((text, side) => sideWith(Array.isArray(given.pairs) ? given.pairs[row][side] : text, { text })),
  );
  return { ...given, pairs: /** @type {import("./sides.js").Pair[]} */ (pairs) };
}

/**
 * JSON is parsed here, to keep hold of all that a side has besides its text. The reader of lists takes any other text.
 * @param {string} text
 */
function asRows(text) {
  try {
    const rows = JSON.parse(text);
    return Array.isArray(rows) && rows.every(Array.isArray) ? rows : text;
  } catch {
    return text;
  }
}

/** @typedef {Pick<import("./activity.js").Activity, "pairs" | "voices">} GivenList */

/** @type {GivenList} */
const NO_LIST = { pairs: [], voices: DEFAULTS.voices };

/** Each element's list as it was last read, since one with pictures takes a while. @type {WeakMap<Element, {text: string | null, list: GivenList}>} */
const lastRead = new WeakMap();

/** The element's list, for its pictures and recordings: neither a save nor the browser's storage holds them. */
export function useGivenList() {
  const host = useContext(RootContext)?.host;
  if (!host) return NO_LIST;
  const text = host.getAttribute("activity") ?? host.getAttribute("pairs");
  let last = lastRead.get(host);
  if (last?.text !== text) {
    last = { text, list: NO_LIST };
    lastRead.set(host, last);
    try {
      last.list = activityOf((name) => host.getAttribute(name));
    } catch (error) {
      // The element shows a bad list's error itself. One whose reader is still on its way is read again.
      if (error instanceof Pending) lastRead.delete(host);
    }
  }
  return last.list;
}
