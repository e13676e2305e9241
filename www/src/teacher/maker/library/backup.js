// The whole library as one file, and how such a file joins another library. See docs/formats.md.
import { fault, fingerprint, isObject } from "../../../game/store/storage.js";
import { isReadable, newDraft, upToDate } from "../drafts.js";
import { review } from "../list/table.js";

/** @typedef {import("../drafts.js").Draft} Draft */

export const FORMAT = "lianliankan-library";
const VERSION = 1;
const MOST_ANCESTORS = 200;

/** Names a draft's contents, whenever and wherever it was stored. @param {Draft} draft */
const stateOf = ({ id, at, ancestors, ...contents }) =>
  fingerprint(JSON.stringify(Object.entries(contents).sort(([a], [b]) => (a < b ? -1 : 1))));

/**
 * A draft that remembers its present state, so that a backup of it is later known to be older.
 * @param {Draft} draft
 * @returns {Draft}
 */
export const stamped = (draft) => ({
  ...draft,
  ancestors: [...new Set([...draft.ancestors, stateOf(draft)])].slice(-MOST_ANCESTORS),
});

/**
 * The file, in parts. A draft holds each picture and recording several times, and the file once.
 * @param {Draft[]} drafts
 */
export function writeBackup(drafts) {
  /** @type {Map<string, number>} */
  const media = new Map();
  const body = JSON.stringify(drafts, (_, value) => {
    if (typeof value !== "string" || !value.startsWith("data:")) return value;
    if (!media.has(value)) media.set(value, media.size);
    return { $media: media.get(value) };
  });
  const urls = [...media.keys()];
  return [
    `{"format":"${FORMAT}","version":${VERSION},"check":"${checkOf(body, urls)}",\n"drafts":${body},\n"media":[`,
    ...urls.map((url, at) => `${at > 0 ? "," : ""}\n${JSON.stringify(url)}`),
    "]}\n",
  ];
}

/** @param {string} body @param {string[]} urls */
const checkOf = (body, urls) => fingerprint([body, ...urls].map(fingerprint).join());

/**
 * Throws unless all of it is sound.
 * @param {string} text
 * @returns {Draft[]}
 */
export function readBackup(text) {
  if (!text.slice(0, 200).includes(FORMAT)) throw fault("no_backup");
  let isNewer = false;
  try {
    const { version, check, drafts, media } = JSON.parse(text);
    const body = JSON.stringify(drafts);
    isNewer = version > VERSION;
    if (version === VERSION && check === checkOf(body, media)) {
      const all = JSON.parse(body, (_, value) =>
        isObject(value) && "$media" in value ? media[value.$media] : value,
      );
      isNewer = !all.every(isReadable);
      if (!isNewer && all.map(upToDate).every(isWhole)) return all.map(upToDate);
    }
  } catch {
    // The fault below says all that the teacher can act on.
  }
  throw fault(isNewer ? "newer_backup" : "damaged_backup");
}

/** It may throw instead of saying no. @param {Draft} draft */
const isWhole = (draft) =>
  Object.entries(newDraft()).every(
    ([name, value]) => Object(draft)[name]?.constructor === Object(value).constructor,
  ) &&
  typeof draft.settings.title === "string" &&
  Boolean(review(draft.table));

/**
 * What to store, so that a library gains a backup's drafts and loses nothing. A draft replaces only a state that it grew
 * from. Where both have changed, it is added beside the other. One that is `older` than the library's is set aside.
 * @param {any[]} stored
 * @param {Draft[]} given
 * @param {(title: string) => string} asCopy The title for one that is added beside another.
 */
export function merge(stored, given, asCopy) {
  const library = new Map(
    stored.map((draft) => [draft?.id, isReadable(draft) ? upToDate(draft) : undefined]),
  );
  /** @type {{drafts: Draft[], older: Draft[], same: number}} */
  const plan = { drafts: [], older: [], same: 0 };
  for (const draft of given) {
    const [own, state] = [library.get(draft.id), stateOf(draft)];
    const copy = copyOf(draft, asCopy);
    if ((own && stateOf(own) === state) || library.has(copy.id)) plan.same++;
    else if (!library.has(draft.id)) plan.drafts.push(stamped(draft));
    else if (own && draft.ancestors.includes(stateOf(own)) && !own.ancestors.includes(state))
      plan.drafts.push({ ...stamped(draft), at: Math.max(draft.at, own.at + 1) });
    else if (own?.ancestors.includes(state)) plan.older.push(copy);
    else plan.drafts.push(copy);
  }
  return plan;
}

/**
 * The same state always gives the same id, so it is never added twice.
 * @param {Draft} draft
 * @param {(title: string) => string} asCopy
 * @returns {Draft}
 */
const copyOf = (draft, asCopy) => ({
  ...draft,
  id: `${draft.id}-${stateOf(draft)}`,
  settings: { ...draft.settings, title: asCopy(draft.settings.title) },
});
