// The draft that is open. It is stored soon after each change, and at once when it or the page is left.
import { useEffect, useMemo, useState } from "preact/hooks";
import { ownLink } from "../../shell/entries/meta.js";
import { isBlank, listDrafts, newDraft, storeDraft } from "./drafts.js";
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
      editor.cannotStore = await storeDraft(draft).then(
        () => false,
        () => true,
      );
      onChange();
    },
    /** @param {boolean} resumes */
    async load(resumes) {
      if (resumes) draft = firstDraft(await listDrafts().catch(() => []));
      editor.isLoading = false;
      onChange();
    },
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
    document.addEventListener("visibilitychange", editor.store);
    return () => {
      document.removeEventListener("visibilitychange", editor.store);
      editor.store();
    };
  }, []);
  return editor;
}
