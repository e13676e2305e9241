// The draft that is open. It is stored soon after each change, and at once when it or the page is left.
import { useEffect, useMemo, useState } from "preact/hooks";
import { ownLink } from "../../shell/entries/meta.js";
import { isBlank, laterVersion, listDrafts, newDraft, storeDraft } from "./drafts.js";
import { draftOfLink, parametersOfDraft } from "./links.js";

/** @typedef {import("./drafts.js").Draft} Draft */
/** @typedef {ReturnType<typeof makeEditor>} Editor */

const STORE_AFTER_MS = 300;

/** @param {() => void} onChange */
function makeEditor(onChange) {
  let draft = newDraft();
  let timer = 0;
  let isStored = true;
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
    async store() {
      if (isStored || (isBlank(draft) && draft.at === 0)) return;
      isStored = true;
      const own = draft;
      try {
        if (!(await storeDraft(own))) await storeCopy(own);
        editor.cannotStore = false;
      } catch {
        isStored &&= draft !== own;
        editor.cannotStore = true;
      }
      onChange();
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
      if (resumes) draft = firstDraft(drafts ?? []);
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
function firstDraft(drafts) {
  const link = ownLink();
  try {
    if (link)
      return drafts.find((draft) => String(parametersOfDraft(draft)) === String(link)) ?? draftOfLink(link);
  } catch {
    // The page has told of its damaged activity already.
  }
  return drafts[0] ?? newDraft();
}

/** @param {boolean} resumes Otherwise it begins a new draft. */
export function useDraft(resumes) {
  const [, setChanges] = useState(0);
  const editor = useMemo(() => makeEditor(() => setChanges((count) => count + 1)), []);
  useEffect(() => {
    editor.load(resumes);
    document.addEventListener("visibilitychange", editor.catchUp);
    addEventListener("focus", editor.catchUp);
    return () => {
      document.removeEventListener("visibilitychange", editor.catchUp);
      removeEventListener("focus", editor.catchUp);
      editor.store();
    };
  }, []);
  return editor;
}
