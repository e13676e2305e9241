// What the teacher is making. Drafts are kept in IndexedDB, since pictures would soon fill localStorage.
import { createStore, del, get, keys, promisifyRequest, update, values } from "idb-keyval";
import { withDeadline } from "../../engine/on-demand.js";
import { DEFAULTS } from "../../modes/pairs/activity.js";
import { NO_CHOICES } from "./grades/names.js";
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
 * @property {import("./sides/marks.js").Marks} [marks] What the columns of `table` hold.
 * @property {boolean} followsSuggestion Whether `per_round` is still the one that suits the texts.
 * @property {import("./list/table.js").Table} earlier The rows from before `text`.
 * @property {Record<string, string>} puzzle URL parameters.
 * @property {string} lab The value of the parameter `lab`.
 * @property {import("../../modes/pairs/sides.js").Pair[][]} published The lists that release 2.0 handed out, until they join `editions`.
 * @property {import("./grades/editions.js").Edition[]} editions The lists that pupils may have, the oldest first.
 * @property {string} codes What was pasted from the class.
 * @property {import("./grades/kept.js").Kept[]} results
 * @property {import("./live/scores.jsx").KeptLesson[]} lessons Those in which a puzzle or an exercise was played live.
 * @property {import("./grades/names.js").Choices} pupils
 * @property {boolean} mayBeCorrection Its list came from outside, and the teacher has not said if it corrects another draft's.
 * @property {string[]} [origins] Fingerprints of what it held when it was opened from a file or link, or published.
 * @property {string[]} ancestors Fingerprints of the draft as it was in each backup that it has been through.
 */

const VERSION = 1;

/** Some browsers never answer a request to IndexedDB. */
const STORAGE_PATIENCE_MS = 4000;
/** For the whole library at once, with its pictures and recordings. */
const BULK_PATIENCE_MS = 120_000;

/** What release 2.0 did not store. */
const ADDED = {
  choices: {},
  editions: [],
  results: [],
  lessons: [],
  pupils: NO_CHOICES,
  ancestors: [],
  mayBeCorrection: false,
};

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
  settings: { ...DEFAULTS, study: true },
  table: EMPTY_TABLE,
  text: "",
  ...ADDED,
  followsSuggestion: true,
  mayBeCorrection: true,
  earlier: start?.table ?? EMPTY_TABLE,
  puzzle: { preset: "small", seed: newSeed() },
  lab: `cases,seed:${newSeed()}`,
  published: [],
  codes: "",
  ...start,
});

/** @param {Draft} draft */
export const isBlank = ({ kind, table, text, settings, codes, pupils }) =>
  kind === "pairs" && table.rows.length === 0 && !text && !settings.title && !codes && !pupils.roster;

/** @type {import("idb-keyval").UseStore | undefined} */
let opened;

/**
 * A browser may never answer. After a failure, the next request opens the database anew.
 * @template Value
 * @param {(store: import("idb-keyval").UseStore) => Promise<Value>} request
 */
async function ask(request, patience = STORAGE_PATIENCE_MS) {
  try {
    opened ??= createStore("lianliankan-maker", "drafts");
    return await withDeadline(request(opened), patience);
  } catch (error) {
    opened = undefined;
    throw error;
  }
}

/**
 * @param {Omit<Draft, keyof typeof ADDED | "followsSuggestion">} stored
 * @returns {Draft}
 */
export const upToDate = (stored) => ({ ...ADDED, followsSuggestion: false, ...stored });

/** Those of a newer release are left alone. @param {any} stored */
export const isReadable = (stored) => stored?.version === VERSION;

/** The latest first. */
export async function listDrafts() {
  // A browser that answers at all may take its time over a term's recordings.
  await ask(keys);
  const stored = await ask(values, BULK_PATIENCE_MS);
  return stored
    .filter(isReadable)
    .map(upToDate)
    .sort((a, b) => b.at - a.at);
}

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
  return isReadable(stored) && isFromOtherTab(stored, draft) ? upToDate(stored) : undefined;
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

/**
 * Gives `plan` all that is stored, and stores the `drafts` that it returns as they are: all of them, or none.
 * @template {{drafts: Draft[]}} Plan
 * @param {(stored: any[]) => Plan} plan
 * @returns {Promise<Plan>}
 */
export const updateLibrary = (plan) =>
  ask(
    (use) =>
      use("readwrite", async (store) => {
        const planned = plan(await promisifyRequest(store.getAll()));
        for (const draft of planned.drafts) store.put(draft, draft.id);
        await promisifyRequest(store.transaction);
        return planned;
      }),
    BULK_PATIENCE_MS,
  );

/** It sends `change` after each `changeDraft`. */
export const draftChanges = new EventTarget();

/**
 * Changes a stored draft, as another tab would.
 * @param {string} id
 * @param {(draft: Draft) => Partial<Draft>} change
 */
export const changeDraft = (id, change) =>
  ask((store) =>
    update(
      id,
      (stored) => {
        if (!isReadable(stored)) throw new Error("The draft is no longer there.");
        const draft = upToDate(stored);
        return { ...draft, ...change(draft), at: Math.max(Date.now(), draft.at + 1) };
      },
      store,
    ),
  ).then(() => void draftChanges.dispatchEvent(new Event("change")));

/** Asks the browser not to clear its storage when space runs short. Resolves to whether it has agreed. */
export const askToKeep = async () => Boolean(await navigator.storage?.persist?.().catch(() => false));
