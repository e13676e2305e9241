// All that the player has done: totals, postcards, and best times and scores.
import { Postcards } from "../../modes/journey/chapters.jsx";
import { Panda } from "../../ui/art/mascot/panda.jsx";
import { useStyles } from "../../ui/hooks.js";
import { Page } from "../../ui/page.jsx";
import { clockText } from "../../ui/words/words.js";
import { recordName } from "./names.js";
import styles from "./records.css";
import { Transfer } from "./transfer.jsx";

/** More would push the rest of the page out of sight. */
const FEW_LEVELS = 8;

/** @typedef {import("../../shell/app/view.js").View} View */

/** @param {import("../../shell/app/view.js").ViewProps} props */
export default function Records({ view, actions }) {
  useStyles(styles);
  const { words, progress } = view;
  const say = words.from("records");
  const totals = /** @type {const} */ (["total_stars", "total_levels", "total_days", "longest_streak"]);
  const keys = Object.keys(progress.records);
  const boards = keys
    .filter((key) => !key.startsWith("journey/"))
    .sort((a, b) => a.localeCompare(b, "en", { numeric: true }));
  const levels = progress.open_levels.flatMap((level) =>
    keys.filter((key) => key.startsWith(`journey/${level}/`)),
  );
  return (
    <Page title={words.say("records")} class="records-screen" onBack={actions.back}>
      <div class="shelves">
        <div class="panel trophies">
          <Panda mood={keys.length > 0 ? "cheer" : "calm"} size={92} />
          <dl>
            {totals.map((name) => (
              <div key={name} class={name}>
                <dt>{say(name)}</dt>
                <dd>{words.number(progress[name])}</dd>
              </div>
            ))}
          </dl>
        </div>
        <div class="panel">
          <h3>{say("postcards")}</h3>
          <Postcards view={view} />
        </div>
        <div class="panel">
          <h3>{say("bests")}</h3>
          {keys.length === 0 && <p>{say("noRecords")}</p>}
          <Bests keys={boards} view={view} />
          {levels.length > 0 && (
            <details open={levels.length <= FEW_LEVELS}>
              <summary>{words.name("mode", "journey")}</summary>
              <Bests keys={levels} view={view} />
            </details>
          )}
        </div>
        <Transfer {...{ view, actions }} />
      </div>
    </Page>
  );
}

/** @param {{keys: string[], view: View}} props */
function Bests({ keys, view: { words, progress } }) {
  if (keys.length === 0) return null;
  return (
    <table class="best-list">
      <thead>
        <tr>
          <th scope="col">{words.from("records")("game")}</th>
          <th scope="col">{words.say("time")}</th>
          <th scope="col">{words.say("score")}</th>
        </tr>
      </thead>
      <tbody>
        {keys.map((key) => (
          <tr key={key}>
            <th scope="row">
              {recordName(key, words)}
              {key.endsWith("/assisted") && <small>{words.say("assisted")}</small>}
            </th>
            <td>
              <b>{clockText(progress.records[key].time_ms)}</b>
            </td>
            <td>{words.number(progress.records[key].score)}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
