import { useState } from "preact/hooks";
import { Button } from "../../ui/buttons.jsx";
import { useWords } from "../../ui/hooks.js";
import { listDrafts, newDraft, removeDraft } from "./drafts.js";
import { Panel } from "./fields.jsx";
import { review } from "./list/table.js";
import { Failure, useWait } from "./waiting.jsx";

/** @typedef {import("./drafts.js").Draft} Draft */

/** @param {{editor: import("./use-draft.js").Editor, onOpen(): void}} props */
export function DraftList({ editor, onOpen }) {
  const words = useWords();
  const say = words.from("maker");
  const { value: drafts, hasFailed, retry } = useWait(() => editor.store().then(listDrafts));
  /** They stay on the list until it is left, so that a slip can be undone. */
  const [removed, setRemoved] = useState(/** @type {Draft[]} */ ([]));
  /** @param {Draft} draft */
  const open = (draft) => {
    editor.replace(removed.includes(draft) ? { ...draft, at: 0 } : draft);
    onOpen();
  };
  /** @param {Draft} draft */
  const remove = async (draft) => {
    if (draft.id === editor.current().id) editor.replace(newDraft());
    await removeDraft(draft.id).then(() => setRemoved((before) => [...before, draft]), retry);
  };
  return (
    <Panel title={say("drafts")}>
      <p class="small">{say("draftsAreHere")}</p>
      {hasFailed ? (
        <Failure text={say("noDrafts")} onRetry={retry} />
      ) : (
        !drafts && <p role="status">{say("loading")}</p>
      )}
      <ul class="draft-list">
        {drafts?.map((draft) => (
          <li key={draft.id} class={removed.includes(draft) ? "removed" : undefined}>
            <div>
              <b dir="auto">{draft.settings.title || say("untitled")}</b>
              <p class="small">
                {draft.kind === "pairs"
                  ? say("pairCount", { count: review(draft.table).pairs.length })
                  : say(`kind_${draft.kind}`)}
                {" · "}
                {new Date(draft.at).toLocaleString(words.tag, { dateStyle: "medium", timeStyle: "short" })}
              </p>
            </div>
            {!removed.includes(draft) && <Button onClick={() => remove(draft)}>{say("remove")}</Button>}
            <Button onClick={() => open(draft)}>{say(removed.includes(draft) ? "restore" : "open")}</Button>
          </li>
        ))}
      </ul>
      <div class="row">
        <Button class="button primary" onClick={() => open(newDraft())}>
          {say("newActivity")}
        </Button>
      </div>
    </Panel>
  );
}
