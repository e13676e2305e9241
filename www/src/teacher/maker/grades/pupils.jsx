// The class table, with the names that may be one pupil's.
import { Button } from "../../../ui/buttons.jsx";
import { useWords } from "../../../ui/hooks.js";
import { SaveButton } from "../../../ui/take-away.jsx";
import { clockText } from "../../../ui/words/words.js";
import { Panel } from "../fields.jsx";
import { fileName } from "../publish/page.js";
import { classRows } from "./class-table.js";
import { asOnePupil, asOtherPupils, separated } from "./names.js";

const HEADS = /** @type {const} */ (["name", "score", "known", "time", "tries", "best"]);

/**
 * @param {{tools: import("../../../engine/lists.js").Tools, editor: import("../use-draft.js").Editor,
 *   table: import("./class-table.js").ClassTable}} props
 */
export function Pupils({ tools, editor, table }) {
  const say = useWords().from("grades");
  const { settings, pupils: choices } = editor.current();
  const csv = () =>
    tools.write_csv(
      classRows(
        table,
        HEADS.map((head) => say(head === "time" ? "seconds" : head)),
      ),
    );
  /** @param {typeof choices} pupils */
  const choose = (pupils) => editor.change({ pupils });
  return (
    <Panel title={say("classTable")} class="pupils">
      {table.offers.map((names) => (
        <fieldset key={names[0]} class="offer">
          <legend>{say("onePupil")}</legend>
          <Names names={names} />
          <div class="buttons">
            <Button class="chip" onClick={() => choose(asOtherPupils(choices, names))}>
              {say("keepApart")}
            </Button>
            <Button class="chip yes" onClick={() => choose(asOnePupil(choices, names))}>
              {say("join")}
            </Button>
          </div>
        </fieldset>
      ))}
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
          {table.pupils.map(({ name, aliases, score, known, count, seconds, isFinished, tries, best }) => (
            <tr key={name}>
              <th scope="row">
                <bdi>{name}</bdi>
                {!isFinished && <small>{say("unfinished")}</small>}
                {aliases.map((alias) => (
                  <Button
                    key={alias}
                    class="alias"
                    title={say("separate", { name: alias })}
                    aria-label={say("separate", { name: alias })}
                    onClick={() => choose(separated(choices, alias))}
                  >
                    <bdi>{alias}</bdi> ×
                  </Button>
                ))}
              </th>
              <td>{score}</td>
              <td>{`${known}/${count}`}</td>
              <td>{seconds === null ? "–" : clockText(1000 * seconds)}</td>
              <td>{tries}</td>
              <td>{best}</td>
            </tr>
          ))}
        </tbody>
      </table>
      <p class="small">{say("firstCounts")}</p>
      <div class="buttons">
        <SaveButton name={`${fileName(settings.title)}.csv`} type="text/csv" write={csv}>
          {say("downloadCsv")}
        </SaveButton>
      </div>
    </Panel>
  );
}

/** @param {{names: string[], class?: string}} props */
export function Names({ names, class: className = "" }) {
  return (
    <ul class={`names ${className}`}>
      {names.map((name) => (
        <li key={name} dir="auto">
          {name}
        </li>
      ))}
    </ul>
  );
}
