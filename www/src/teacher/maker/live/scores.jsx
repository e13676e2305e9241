// The results of a puzzle or an exercise that was played live. Those of pairs join the class table.
import { useWords } from "../../../ui/hooks.js";
import { SaveButton } from "../../../ui/take-away.jsx";
import { clockText } from "../../../ui/words/words.js";
import { Panel } from "../fields.jsx";
import { fileName } from "../publish/page.js";

/** The best come first. @typedef {{code: string, at: number, pupils: {name: string, score: number, seconds: number}[]}} KeptLesson */

/**
 * @param {KeptLesson["pupils"]} pupils
 * @param {import("../../../ui/words/words.js").Words} words
 */
export const scoreRows = (pupils, words) => [
  /** @type {const} */ (["name", "score", "seconds"]).map((head) => words.from("grades")(head)),
  ...pupils.map(({ name, score, seconds }) => [name, score, seconds]),
];

/** @param {{tools: import("../../../engine/lists.js").Tools, draft: import("../drafts.js").Draft}} props */
export function Scores({ tools, draft: { lessons, settings } }) {
  const words = useWords();
  const say = words.from("grades");
  if (lessons.length === 0) return <p class="panel wide">{words.from("maker")("noLessons")}</p>;
  return [...lessons].reverse().map(({ code, at, pupils }) => (
    <Panel
      key={code}
      title={new Date(at).toLocaleString(words.tag, { dateStyle: "medium", timeStyle: "short" })}
    >
      <table>
        <thead>
          <tr>
            <th scope="col">{say("name")}</th>
            <th scope="col">{say("score")}</th>
            <th scope="col">{say("time")}</th>
          </tr>
        </thead>
        <tbody>
          {pupils.map(({ name, score, seconds }) => (
            <tr key={name}>
              <th scope="row">
                <bdi>{name}</bdi>
              </th>
              <td>{score}</td>
              <td>{clockText(1000 * seconds)}</td>
            </tr>
          ))}
        </tbody>
      </table>
      <div class="buttons">
        <SaveButton
          class="button primary"
          name={`${fileName(settings.title)}.csv`}
          type="text/csv"
          write={() => tools.write_csv(scoreRows(pupils, words))}
        >
          {say("downloadCsv")}
        </SaveButton>
      </div>
    </Panel>
  ));
}
