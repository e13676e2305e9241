// A workbook that was mended and opened again makes a new draft. This offers to carry the class's work over.
import { useMemo } from "preact/hooks";
import { listId } from "../../../modes/pairs/sides.js";
import { Button } from "../../../ui/buttons.jsx";
import { useStyles, useWords } from "../../../ui/hooks.js";
import { listDrafts } from "../drafts.js";
import { review } from "../list/table.js";
import { useWait } from "../waiting.jsx";
import { editionsCorrectedBy } from "./editions.js";
import styles from "./grades.css";

/** @param {{editor: import("../use-draft.js").Editor, pairs: import("../../../modes/pairs/sides.js").Pair[]}} props */
export function Correction({ editor, pairs }) {
  useStyles(styles);
  const words = useWords();
  const say = words.from("grades");
  const { value: library } = useWait(listDrafts);
  const found = useMemo(() => {
    for (const draft of library ?? []) {
      const editions = draft.id !== editor.current().id && editionsCorrectedBy(draft, pairs);
      if (editions && listId(review(draft.table).pairs) !== listId(pairs)) return { draft, editions };
    }
  }, [library, pairs]);
  if (!found) return null;

  // The other draft stays as it is, since it may have pictures or rows that this one lacks.
  const carryOver = () => {
    const { draft, editions } = found;
    const own = editor.current();
    const later = own.editions.filter(
      ({ activity, list }) =>
        activity === editions[0].activity && editions.every((known) => known.list !== list),
    );
    const { settings, codes, results, pupils } = draft;
    editor.change({
      ...{ settings, codes, results, pupils, editions: [...editions, ...later] },
      followsSuggestion: false,
      mayBeCorrection: false,
    });
    editor.handOut(pairs);
  };
  return (
    <fieldset class="offer correction">
      <legend>
        {say("isCorrection", { title: found.draft.settings.title || words.from("maker")("untitled") })}
      </legend>
      <Button class="button primary" onClick={carryOver}>
        {say("carryOver")}
      </Button>
      <Button onClick={() => editor.change({ mayBeCorrection: false })}>{say("isNew")}</Button>
    </fieldset>
  );
}
