// What the teacher is making. Drafts are kept in IndexedDB, since pictures would soon fill localStorage.
import { createStore, del, update, values } from "idb-keyval";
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
 * @property {import("./list/table.js").Table} earlier The rows from before `text`.
 * @property {Record<string, string>} puzzle URL parameters.
 * @property {string} lab The value of the parameter `lab`.
 * @property {import("../../modes/pairs/sides.js").Pair[][]} published The lists that pupils may have, the latest first.
 * @property {string} codes What was pasted from the class.
 */

const VERSION = 1;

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

function store() {
  opened ??= createStore("lianliankan-maker", "drafts");
  return opened;
}

/**
 * The latest first. Those of a newer release are left alone.
 * @returns {Promise<Draft[]>}
 */
export const listDrafts = async () =>
  (await values(store())).filter((draft) => draft?.version === VERSION).sort((a, b) => b.at - a.at);

/** When this tab last read or wrote each draft. @type {Map<string, number>} */
const seenAt = new Map();

/**
 * If another tab has changed the draft meanwhile, that version is kept as a draft of its own.
 * @param {Draft} draft
 */
export async function storeDraft(draft) {
  /** @type {Draft | undefined} */
  let other;
  const replace = (/** @type {Draft | undefined} */ stored) => {
    if (stored && stored.at !== draft.at && stored.at !== seenAt.get(draft.id)) other = stored;
    const at = Math.max(Date.now(), (stored?.at ?? 0) + 1);
    seenAt.set(draft.id, at);
    return { ...draft, at };
  };
  await update(draft.id, replace, store());
  const { id } = newDraft();
  if (other) await update(id, () => ({ ...other, id }), store());
}

/** @param {string} id */
export const removeDraft = async (id) => del(id, store());
