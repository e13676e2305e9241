// What the teacher is making. Drafts are kept in IndexedDB, since pictures would soon fill localStorage.
import { createStore, del, get, update, values } from "idb-keyval";
import { withDeadline } from "../../engine/on-demand.js";
import { DEFAULTS } from "../../modes/pairs/activity.js";
import { EMPTY_TABLE } from "./list/table.js";

/**
 * @typedef {object} Draft
 * @property {number} version
 * @property {string} id
 * @property {number} at When it was last stored, or 0.
 * @property {"pairs" | "puzzle" | "lab"} kind
 * @property {import("../../modes/pairs/activity.js").Settings} settings Its title serves every kind.
 * @property {import("./list/table.js").Table} table All the rows, those read from `text` included.
 * @property {string} text What is in the box for pasting.
 * @property {import("./list/choices.js").Choices} choices How to read `text`.
 * @property {boolean} followsSuggestion Whether `per_round` is still the one that suits the texts.
 * @property {import("./list/table.js").Table} earlier The rows from before `text`.
 * @property {Record<string, string>} puzzle URL parameters.
 * @property {string} lab The value of the parameter `lab`.
 * @property {import("../../modes/pairs/sides.js").Pair[][]} published The lists that pupils may have, the latest first.
 * @property {string} codes What was pasted from the class.
 */

const VERSION = 1;

/** Some browsers never answer a request to IndexedDB. */
const STORAGE_PATIENCE_MS = 4000;

export const newSeed = () => String(Math.floor(Math.random() * 1e6));

/**
 * @param {Partial<Draft>} [start]
 * @returns {Draft}
 */
export const newDraft = (start) => ({
  version: VERSION,
  id: `${Date.now()}-${newSeed()}`,
  at: 0,
  kind: "pairs",
  settings: DEFAULTS,
  table: EMPTY_TABLE,
  text: "",
  choices: {},
  followsSuggestion: true,
  earlier: start?.table ?? EMPTY_TABLE,
  puzzle: { preset: "small", seed: newSeed() },
  lab: `cases,seed:${newSeed()}`,
  published: [],
  codes: "",
  ...start,
});

/** @param {Draft} draft */
export const isBlank = ({ kind, table, text, settings, codes }) =>
  kind === "pairs" && table.rows.length === 0 && !text && !settings.title && !codes;

/** @type {import("idb-keyval").UseStore | undefined} */
let opened;

/**
 * A browser may never answer. After a failure, the next request opens the database anew.
 * @template Value
 * @param {(store: import("idb-keyval").UseStore) => Promise<Value>} request
 */
async function ask(request) {
  try {
    opened ??= createStore("lianliankan-maker", "drafts");
    return await withDeadline(request(opened), STORAGE_PATIENCE_MS);
  } catch (error) {
    opened = undefined;
    throw error;
  }
}

/**
 * Release 2.0 stored neither of these.
 * @param {Omit<Draft, "choices" | "followsSuggestion">} stored
 * @returns {Draft}
 */
const upToDate = (stored) => ({ choices: {}, followsSuggestion: false, ...stored });

/** The latest first. Those of a newer release are left alone. */
export const listDrafts = async () =>
  (await ask(values))
    .filter((draft) => draft?.version === VERSION)
    .map(upToDate)
    .sort((a, b) => b.at - a.at);

/** When this tab last wrote each draft. @type {Map<string, number>} */
const writtenAt = new Map();

/** @param {Draft | undefined} stored @param {Draft} own */
const isFromOtherTab = (stored, own) =>
  stored !== undefined && stored.at > Math.max(own.at, writtenAt.get(own.id) ?? 0);

/**
 * The draft as another tab has since stored it, if one has.
 * @param {Draft} draft
 */
export async function laterVersion(draft) {
  const stored = await ask((store) => get(draft.id, store));
  return stored?.version === VERSION && isFromOtherTab(stored, draft) ? upToDate(stored) : undefined;
}

/**
 * Resolves to false, having stored nothing, if another tab has changed the draft meanwhile.
 * @param {Draft} draft
 */
export async function storeDraft(draft) {
  let isOwn = true;
  const replace = (/** @type {Draft | undefined} */ stored) => {
    isOwn = !isFromOtherTab(stored, draft);
    if (stored && !isOwn) return stored;
    const at = Math.max(Date.now(), (stored?.at ?? 0) + 1);
    writtenAt.set(draft.id, at);
    return { ...draft, at };
  };
  await ask((store) => update(draft.id, replace, store));
  return isOwn;
}

/** @param {string} id */
export const removeDraft = (id) => ask((store) => del(id, store));
