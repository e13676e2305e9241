// The class's results: where they come in, and what they add up to.
import { useEffect, useMemo, useState } from "preact/hooks";
import { textOf } from "../../../modes/pairs/sides.js";
import { Button } from "../../../ui/buttons.jsx";
import { useStyles, useWords } from "../../../ui/hooks.js";
import { FileButton, Panel, Select } from "../fields.jsx";
import { explain } from "../say.js";
import { ClassList } from "./class-list.jsx";
import { classTables } from "./class-table.js";
import styles from "./grades.css";
import { MostMissed } from "./most-missed.jsx";
import { Pupils } from "./pupils.jsx";

/** @typedef {import("../use-draft.js").Editor} Editor */

/**
 * @param {{tools: import("../../../engine/lists.js").Tools, editor: Editor,
 *   pairs: import("../../../modes/pairs/sides.js").Pair[], reports: ReturnType<typeof import("./reports.js").useReports>,
 *   onRevision(): void}} props
 */
export function Results({ tools, editor, pairs, reports, onRevision }) {
  useStyles(styles);
  const words = useWords();
  const say = words.from("grades");
  const draft = editor.current();
  const { codes } = draft;
  const { tables, damaged, strangers } = useMemo(
    () => classTables(draft, pairs),
    [codes, draft.results, draft.pupils, draft.editions, pairs],
  );
  const [chosen, setChosen] = useState("");
  const withPupils = tables.filter(({ pupils }) => pupils.length > 0);
  const table = tables.find(({ activity }) => activity === chosen) ?? withPupils[0] ?? tables[0];
  // The list may have been handed out from another computer, and may be edited here.
  const isPlayed = tables[0].pupils.length > 0;
  useEffect(() => void (isPlayed && editor.handOut(pairs)), [isPlayed]);
  return (
    <>
      <Panel
        title={say("handedIn", { title: draft.settings.title || words.from("maker")("untitled") })}
        class="wide"
      >
        <p>{say("codesAbout")}</p>
        <textarea
          class="paste"
          rows={3}
          spellcheck={false}
          aria-label={say("codes")}
          placeholder="LLK-…"
          value={codes}
          onInput={(event) => editor.change({ codes: event.currentTarget.value })}
        />
        <div class="row">
          <FileButton class="button" multiple onFiles={reports.open}>
            {say("openReport")}
          </FileButton>
          <span class="small">{say("reportAbout")}</span>
        </div>
        <div class="remarks" role="status">
          {reports.isBusy && <p>{words.from("maker")("openingOne")}</p>}
          {reports.outcomes.map(({ name, said, error }) => (
            <p key={name} class={said ? undefined : "fault"}>
              {said
                ? say(said, { name })
                : words.from("maker")("refused", { name, reason: explain(error, words) })}
            </p>
          ))}
          {table.pupils.length > 0 && (
            <p class="good">{say("classSummary", { count: table.pupils.length, average: table.average })}</p>
          )}
          {strangers.length > 0 && (
            <p class="fault">{say("strangers", { count: strangers.length, names: strangers.join(", ") })}</p>
          )}
          {damaged.length > 0 && (
            <p class="fault">{say("damagedCodes", { count: damaged.length, codes: damaged.join(" · ") })}</p>
          )}
          {codes.trim() && !/LLK-/i.test(codes) && <p class="fault">{say("noCodes")}</p>}
        </div>
        <KeptResults editor={editor} />
        {tables.length > 1 && (
          <Select
            label={say("whichList")}
            value={table.activity}
            options={tables.map(({ activity, pairs }, at) => [
              activity,
              at === 0
                ? say("presentList")
                : say("earlierList", {
                    sample: pairs
                      .slice(0, 3)
                      .map(([front]) => textOf(front))
                      .join(", "),
                  }),
            ])}
            onChoose={(activity) => setChosen(String(activity))}
          />
        )}
        <p class="small">{words.from("maker")("noProof")}</p>
      </Panel>
      {table.pupils.length > 0 && <Pupils {...{ tools, editor, table }} />}
      <div class={table.pupils.length > 0 ? "beside" : "beside wide"}>
        {table.pupils.length > 0 && <MostMissed {...{ editor, table, onRevision }} />}
        <ClassList {...{ editor, table }} />
      </div>
    </>
  );
}

/**
 * What was removed can be brought back until the step is left.
 * @param {{editor: Editor}} props
 */
function KeptResults({ editor }) {
  const words = useWords();
  const say = words.from("grades");
  const { results } = editor.current();
  const [removed, setRemoved] = useState(/** @type {typeof results} */ ([]));
  return /** @type {const} */ (["live", "moodle"]).map((source) => {
    /** @param {typeof results} all */
    const part = (all, isOwn = true) => all.filter((result) => (result.source === source) === isOwn);
    const isKept = part(results).length > 0;
    const own = part(isKept ? results : removed);
    const toggle = () => {
      setRemoved([...part(removed, false), ...part(results)]);
      editor.change({ results: isKept ? part(results, false) : [...results, ...own] });
    };
    const count = own.filter(({ known, missed }) => known.length + missed.length > 0).length;
    return (
      own.length > 0 && (
        <div key={source} class={isKept ? "row kept" : "row kept removed"}>
          <b>{say(`from_${source}`, { count })}</b>
          <Button class="chip" onClick={toggle}>
            {words.from("maker")(isKept ? "remove" : "restore")}
          </Button>
        </div>
      )
    );
  });
}
