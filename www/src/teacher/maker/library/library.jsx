// The teacher's activities.
import { useEffect, useMemo, useState } from "preact/hooks";
import { Button } from "../../../ui/buttons.jsx";
import { useStyles, useWords } from "../../../ui/hooks.js";
import { changeDraft, listDrafts, newDraft, removeDraft, storeDraft } from "../drafts.js";
import { Panel } from "../fields.jsx";
import { Failure } from "../waiting.jsx";
import { BackupPanel } from "./backup-panel.jsx";
import { Entry } from "./entry.jsx";
import styles from "./library.css";
import { combine, duplicate, folded, wordsOf } from "./reuse.js";

/** @typedef {import("../drafts.js").Draft} Draft */

/**
 * @param {{tools: import("../../../engine/lists.js").Tools, editor: import("../use-draft.js").Editor,
 *   backups: import("./use-backups.js").Backups, onOpen(): void}} props
 */
export function Library({ tools, editor, backups, onOpen }) {
  useStyles(styles);
  const words = useWords();
  const say = words.from("library");
  const [drafts, setDrafts] = useState(/** @type {Draft[] | undefined} */ (undefined));
  const [hasFailed, setHasFailed] = useState(false);
  const [query, setQuery] = useState("");
  const [ticked, setTicked] = useState(/** @type {string[]} */ ([]));
  /** They stay on the list until it is left, so that a slip can be undone. */
  const [removed, setRemoved] = useState(/** @type {Draft[]} */ ([]));

  /** Makes a change, and lists the library afresh. @param {() => Promise<unknown>} [change] */
  const refresh = async (change) => {
    try {
      await editor.store();
      await change?.();
      await editor.catchUp();
      setDrafts(await listDrafts());
      setHasFailed(false);
    } catch {
      setHasFailed(true);
    }
  };
  useEffect(() => void refresh(), [backups.outcomes]);

  useEffect(() => backups.forget, []);

  const texts = useMemo(() => new Map(drafts?.map((draft) => [draft.id, wordsOf(draft)])), [drafts]);
  const sought = folded(query).split(/\s+/);
  const all = [...(drafts ?? []).filter(({ id }) => !removed.some((draft) => draft.id === id)), ...removed];
  const shown = all
    .filter((draft) => sought.every((word) => (texts.get(draft.id) ?? wordsOf(draft)).includes(word)))
    .sort((a, b) => b.at - a.at);
  const chosen = ticked.flatMap((id) => drafts?.find((draft) => draft.id === id) ?? []);

  /** @param {Draft} draft */
  const open = (draft) => {
    if (draft.id !== editor.current().id) editor.replace(draft);
    onOpen();
  };
  /** @param {Draft} draft @returns {import("./entry.jsx").Commands} */
  const commandsFor = (draft) => ({
    open: () => open(draft),
    tick: (isOn) => setTicked(isOn ? [...ticked, draft.id] : ticked.filter((id) => id !== draft.id)),
    rename: (title) =>
      refresh(() => changeDraft(draft.id, ({ settings }) => ({ settings: { ...settings, title } }))),
    duplicate() {
      const title = say("copyOf", { title: draft.settings.title || words.from("maker")("untitled") });
      return refresh(() => storeDraft(duplicate(draft, title)));
    },
    remove: () =>
      refresh(async () => {
        await removeDraft(draft.id);
        if (draft.id === editor.current().id) editor.replace(newDraft());
        setRemoved((before) => [...before, draft]);
      }),
    restore: () =>
      refresh(async () => {
        await storeDraft(draft);
        setRemoved((before) => before.filter((other) => other !== draft));
      }),
  });
  return (
    <>
      <Panel title={words.from("maker")("library")}>
        <div class="row">
          <label class="field search">
            <input
              type="search"
              dir="auto"
              aria-label={say("search")}
              placeholder={say("search")}
              value={query}
              onInput={(event) => setQuery(event.currentTarget.value)}
            />
          </label>
          <Button class="button primary" onClick={() => open(newDraft())}>
            {say("newActivity")}
          </Button>
        </div>
        {hasFailed && <Failure text={say("unreadable")} onRetry={() => refresh()} />}
        <p class="small" role="status">
          {!drafts && !hasFailed && words.from("maker")("loading")}
          {drafts &&
            (shown.length === 0
              ? say(all.length > 0 ? "noneFound" : "empty")
              : all.length > 1 && say("tickToCombine"))}
        </p>
        <ul class="draft-list">
          {shown.map((draft) => (
            <Entry
              key={draft.id}
              {...{ tools, draft }}
              isTicked={ticked.includes(draft.id)}
              isRemoved={removed.includes(draft)}
              commands={commandsFor(draft)}
            />
          ))}
        </ul>
        {chosen.length > 1 && (
          <div class="onward combine">
            <Button class="button primary" onClick={() => open(combine(chosen))}>
              {say("combine", { count: chosen.length })}
            </Button>
          </div>
        )}
      </Panel>
      <BackupPanel backups={backups} count={drafts?.length} />
    </>
  );
}
