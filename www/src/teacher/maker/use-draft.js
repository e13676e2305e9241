// The draft that is open. It is stored soon after each change, and at once when it or the page is left.
import { useEffect, useMemo, useState } from "preact/hooks";
import { loadGrades } from "../../engine/grades.js";
import { ownLink } from "../../shell/entries/meta.js";
import {
  draftChanges,
  isBlank,
  laterVersion,
  listDrafts,
  newDraft,
  removeDraft,
  storeDraft,
} from "./drafts.js";
import { withEdition } from "./grades/editions.js";
import { twinOf, withOrigin } from "./library/twins.js";
import { draftOfLink } from "./links.js";

/** @typedef {import("./drafts.js").Draft} Draft */
/** @typedef {ReturnType<typeof makeEditor>} Editor */

const STORE_AFTER_MS = 300;

/**
 * @param {() => void} onChange
 * @param {string} [firstId] Of the draft to resume, in place of the latest.
 */
function makeEditor(onChange, firstId) {
  let draft = newDraft();
  let timer = 0;
  let isStored = true;
  let writes = 0;
  const editor = {
    isLoading: true,
    cannotStore: false,
    /** The copy that this tab went on with, when another tab had changed the same draft. */
    copy: "",
    current: () => draft,
    /** @param {Partial<Draft>} change */
    change(change) {
      draft = { ...draft, ...change };
      isStored = false;
      clearTimeout(timer);
      timer = setTimeout(editor.store, STORE_AFTER_MS);
      onChange();
    },
    /** @param {Draft} next */
    replace(next) {
      editor.store();
      draft = next;
      if (next.at === 0) editor.change({});
      onChange();
    },
    /** Opens a new draft, or the library's own if it has the same. @param {Draft} next */
    async open(next) {
      editor.replace(next);
      await editor.preferTwin();
    },
    /** Gives up a draft that has just been filled, if the library has the same. Resolves to whether it did. */
    async preferTwin() {
      editor.change(withOrigin(draft));
      const own = draft;
      const hasWork = own.codes || own.results.length > 0;
      const twin = !hasWork && twinOf(own, await listDrafts().catch(() => []));
      if (!twin || draft.table !== own.table || draft.settings !== own.settings) return false;
      isStored = true;
      editor.replace(twin);
      await removeDraft(own.id).catch(() => {});
      return true;
    },
    /**
     * Remembers a list that pupils may have, since results may come for it after it has been edited.
     * @param {import("../../modes/pairs/sides.js").Pair[]} pairs
     */
    handOut(pairs) {
      const change = { ...withEdition(draft, pairs), ...withOrigin(draft) };
      const [now, before] = [change, draft].map(({ editions, origins }) =>
        JSON.stringify([editions, origins]),
      );
      if (now !== before) editor.change(change);
    },
    async store() {
      if (isStored || (isBlank(draft) && draft.at === 0)) return;
      isStored = true;
      const own = draft;
      writes++;
      try {
        if (!(await storeDraft(own))) await storeCopy(own);
        editor.cannotStore = false;
      } catch {
        isStored &&= draft !== own;
        editor.cannotStore = true;
      }
      writes--;
      onChange();
    },
    /** A page that goes abandons its writes, so the browser is to ask first. @param {Event} leaving */
    holdIfUnstored(leaving) {
      editor.store();
      if (writes > 0) leaving.preventDefault();
    },
    /** Stores what is new here, or else takes what another tab has stored. */
    async catchUp() {
      if (!isStored) return editor.store();
      const own = draft;
      const later = await laterVersion(own).catch(() => undefined);
      if (later && draft === own) editor.replace(later);
    },
    /** @param {boolean} resumes */
    async load(resumes) {
      editor.cannotStore = false;
      editor.isLoading = resumes;
      onChange();
      const drafts = resumes ? await listDrafts().catch(() => undefined) : [];
      if (resumes) draft = drafts?.find(({ id }) => id === firstId) ?? (await firstDraft(drafts ?? []));
      editor.cannotStore = !drafts;
      editor.isLoading = false;
      onChange();
    },
    retry: () => (isBlank(draft) ? editor.load(true) : editor.store()),
  };
  /** @param {Draft} own */
  const storeCopy = (own) => {
    editor.copy = newDraft().id;
    if (draft.id === own.id) draft = { ...draft, id: editor.copy };
    return storeDraft({ ...own, id: editor.copy });
  };
  return editor;
}

/**
 * The latest draft; or in a published file, its own activity.
 * @param {Draft[]} drafts
 */
async function firstDraft(drafts) {
  const link = ownLink();
  try {
    const own = link && draftOfLink(link);
    if (own) return (await loadGrades().then(() => twinOf(own, drafts))) ?? { ...own, ...withOrigin(own) };
  } catch {
    // The page has told of its damaged activity already.
  }
  return drafts[0] ?? newDraft();
}

/**
 * @param {boolean} resumes Otherwise it begins a new draft.
 * @param {string} [firstId]
 */
export function useDraft(resumes, firstId) {
  const [, setChanges] = useState(0);
  const editor = useMemo(() => makeEditor(() => setChanges((count) => count + 1), firstId), []);
  useEffect(() => {
    editor.load(resumes);
    document.addEventListener("visibilitychange", editor.catchUp);
    addEventListener("focus", editor.catchUp);
    addEventListener("beforeunload", editor.holdIfUnstored);
    draftChanges.addEventListener("change", editor.catchUp);
    return () => {
      document.removeEventListener("visibilitychange", editor.catchUp);
      removeEventListener("focus", editor.catchUp);
      removeEventListener("beforeunload", editor.holdIfUnstored);
      draftChanges.removeEventListener("change", editor.catchUp);
      editor.store();
    };
  }, []);
  return editor;
}
