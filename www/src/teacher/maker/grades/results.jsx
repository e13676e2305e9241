// The class's results, from the codes that pupils handed in.
import { useMemo } from "preact/hooks";
import { SideText } from "../../../modes/pairs/side.jsx";
import { useWords } from "../../../ui/hooks.js";
import { SaveButton } from "../../../ui/take-away.jsx";
import { clockText } from "../../../ui/words/words.js";
import { Panel } from "../fields.jsx";
import { fileName } from "../publish/page.js";
import { classRows, classTable } from "./class-table.js";

const HEADS = /** @type {const} */ (["name", "score", "known", "time", "tries", "best"]);

/**
 * @param {{tools: import("../../../engine/lists.js").Tools,
 *   editor: import("../use-draft.js").Editor, pairs: import("../../../modes/pairs/sides.js").Pair[]}} props
 */
export function Results({ tools, editor, pairs: present }) {
  const words = useWords();
  const say = words.from("maker");
  const { codes, published, settings } = editor.current();
  // Of the list as it is and as it was published, the one that most of the class played.
  const [{ pairs, ...table }] = useMemo(
    () =>
      [present, ...published]
        .map((pairs) => ({ pairs, ...classTable(codes, pairs) }))
        .sort((a, b) => b.pupils.length - a.pupils.length),
    [codes, present, published],
  );
  const { pupils, mostMissed, damaged, strangers } = table;
  const csv = () =>
    tools.write_csv(
      classRows(
        table,
        pairs,
        HEADS.map((head) => say(head === "time" ? "seconds" : head)),
      ),
    );
  return (
    <>
      <Panel title={say("codes")} class="wide">
        <p>{say("codesAbout")}</p>
        <textarea
          class="paste"
          rows={5}
          spellcheck={false}
          aria-label={say("codes")}
          placeholder="LLK-…"
          value={codes}
          onInput={(event) => editor.change({ codes: event.currentTarget.value })}
        />
        <div class="remarks" role="status">
          {pupils.length > 0 && (
            <p class="good">
              {say("classSummary", {
                count: pupils.length,
                average: Math.round(pupils.reduce((sum, { score }) => sum + score, 0) / pupils.length),
              })}
            </p>
          )}
          {strangers.length > 0 && (
            <p class="fault">
              {say("strangers", {
                count: strangers.length,
                names: strangers.map(({ name }) => name).join(", "),
              })}
            </p>
          )}
          {damaged.length > 0 && (
            <p class="fault">{say("damagedCodes", { count: damaged.length, codes: damaged.join(" · ") })}</p>
          )}
          {codes.trim() && pupils.length + strangers.length + damaged.length === 0 && (
            <p class="fault">{say("noCodes")}</p>
          )}
        </div>
        <p class="small">{say("noProof")}</p>
      </Panel>
      {pupils.length > 0 && (
        <>
          <Panel title={say("classTable")}>
            <table>
              <thead>
                <tr>
                  {HEADS.map((head) => (
                    <th key={head} scope="col">
                      {say(head)}
                    </th>
                  ))}
                </tr>
              </thead>
              <tbody>
                {pupils.map(({ name, score, missed, seconds, tries, best }) => (
                  <tr key={name}>
                    <th scope="row">
                      <bdi>{name}</bdi>
                    </th>
                    <td>{score}</td>
                    <td>{`${pairs.length - missed.length}/${pairs.length}`}</td>
                    <td>{clockText(1000 * seconds)}</td>
                    <td>{tries}</td>
                    <td>{best}</td>
                  </tr>
                ))}
              </tbody>
            </table>
            <p class="small">{say("firstCounts")}</p>
            <div class="buttons">
              <SaveButton
                class="button primary"
                name={`${fileName(settings.title)}.csv`}
                type="text/csv"
                write={csv}
              >
                {say("downloadCsv")}
              </SaveButton>
            </div>
          </Panel>
          <Panel title={say("mostMissed")}>
            {mostMissed.length === 0 && <p>{say("noneMissed")}</p>}
            <ol class="most-missed">
              {mostMissed.map(({ row, pair, pupils: count }) => (
                <li key={row} style={{ "--share": `${(100 * count) / pupils.length}%` }}>
                  <SideText side={pair[0]} />
                  <SideText side={pair[1]} />
                  <b>{`${count}/${pupils.length}`}</b>
                </li>
              ))}
            </ol>
          </Panel>
        </>
      )}
    </>
  );
}
