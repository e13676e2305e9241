// One activity of the library, and what can be done with it.
import { useMemo, useState } from "preact/hooks";
import { Button } from "../../../ui/buttons.jsx";
import { useWords } from "../../../ui/hooks.js";
import { Icon } from "../../../ui/icons.jsx";
import { CopyField, SaveButton } from "../../../ui/take-away.jsx";
import { review } from "../list/table.js";
import { fileName } from "../publish/page.js";
import { rowsToExport } from "./reuse.js";

/**
 * @typedef {Record<"open" | "duplicate" | "remove" | "restore", () => unknown>
 *   & {tick(isOn: boolean): void, rename(title: string): unknown}} Commands
 */
/** @typedef {{tools: import("../../../engine/lists.js").Tools, draft: import("../drafts.js").Draft, commands: Commands}} Props */

const DOTS = "M5 12h.1M12 12h.1M19 12h.1";

/** @param {Props & {isTicked: boolean, isRemoved: boolean}} props */
export function Entry({ tools, draft, commands, isTicked, isRemoved }) {
  const words = useWords();
  const [say, sayOfMaker] = [words.from("library"), words.from("maker")];
  const [isExpanded, setIsExpanded] = useState(false);
  const count = useMemo(() => review(draft.table).pairs.length, [draft.table]);
  const title = draft.settings.title || sayOfMaker("untitled");
  const hasList = draft.kind === "pairs" && count > 0;
  const facts = [
    draft.kind === "pairs" ? sayOfMaker("pairCount", { count }) : sayOfMaker(`kind_${draft.kind}`),
    (draft.codes.trim() || draft.results.length + draft.lessons.length > 0) && say("hasResults"),
    new Date(draft.at).toLocaleString(words.tag, { dateStyle: "medium", timeStyle: "short" }),
  ];
  return (
    <li class={isRemoved ? "removed" : undefined}>
      <label class="tick">
        <input
          type="checkbox"
          aria-label={say("tick", { title })}
          disabled={!hasList || isRemoved}
          checked={isTicked && !isRemoved}
          onChange={(event) => commands.tick(event.currentTarget.checked)}
        />
      </label>
      <div class="about">
        <b dir="auto">{title}</b>
        <p class="small">{facts.filter(Boolean).join(" · ")}</p>
      </div>
      <Button onClick={isRemoved ? commands.restore : commands.open}>
        {sayOfMaker(isRemoved ? "restore" : "open")}
      </Button>
      {!isRemoved && (
        <Button
          class="more"
          aria-label={say("more", { title })}
          title={say("more", { title })}
          aria-expanded={isExpanded}
          onClick={() => setIsExpanded(!isExpanded)}
        >
          <Icon path={DOTS} />
        </Button>
      )}
      {isExpanded && !isRemoved && <Drawer {...{ tools, draft, commands, hasList }} />}
    </li>
  );
}

/** @param {Props & {hasList: boolean}} props */
function Drawer({ tools, draft, commands, hasList }) {
  const words = useWords();
  const say = words.from("library");
  const [title, setTitle] = useState(draft.settings.title);
  const text = useMemo(() => hasList && tools.write_list(rowsToExport(draft), false), [draft.table]);
  /** @param {Event} event */
  const rename = (event) => {
    event.preventDefault();
    commands.rename(title);
  };
  return (
    <div class="drawer">
      <form class="row" onSubmit={rename}>
        <label class="field">
          <input
            dir="auto"
            maxLength={100}
            aria-label={words.from("maker")("title")}
            value={title}
            onInput={(event) => setTitle(event.currentTarget.value)}
          />
        </label>
        <button type="submit" class="button">
          {say("rename")}
        </button>
      </form>
      {text && (
        <CopyField label={say("asText")} text={text} rows={3}>
          <SaveButton
            name={`${fileName(draft.settings.title)}.csv`}
            type="text/csv"
            write={() => tools.write_list(rowsToExport(draft), true)}
          >
            {words.from("grades")("downloadCsv")}
          </SaveButton>
        </CopyField>
      )}
      <div class="row">
        <Button onClick={commands.duplicate}>{say("duplicate")}</Button>
        <Button onClick={commands.remove}>{words.from("maker")("remove")}</Button>
      </div>
    </div>
  );
}
