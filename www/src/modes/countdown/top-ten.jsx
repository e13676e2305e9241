import { recordName } from "../../screens/records/names.js";
import styles from "../../screens/records/records.css";
import { Dialog } from "../../ui/dialog.jsx";
import { useStyles } from "../../ui/hooks.js";
import { clockText } from "../../ui/words/words.js";

/** `first` is the key of the table to lead with. @param {import("../../shell/app/view.js").ViewProps & {first?: string}} props */
export default function TopTen({ view: { words, progress }, actions, first }) {
  useStyles(styles);
  const say = words.from("countdown");
  const tables = Object.entries(progress.top).sort(([a], [b]) => Number(b === first) - Number(a === first));
  return (
    <Dialog title={say("topTen")} scrolls onClose={actions.back}>
      {tables.length === 0 && <p>{say("noWins")}</p>}
      {tables.map(([key, wins]) => (
        <table key={key}>
          <thead>
            <tr>
              <th scope="col">
                {[recordName(key, words), key.endsWith("/assisted") && words.say("assisted")]
                  .filter(Boolean)
                  .join(" · ")}
              </th>
              <th scope="col">{words.say("time")}</th>
              <th scope="col">{words.say("score")}</th>
            </tr>
          </thead>
          <tbody>
            {wins.map(({ time_ms, score, at }, index) => (
              <tr key={at}>
                <th scope="row">{`${index + 1}. ${new Date(at).toLocaleDateString(words.tag, { dateStyle: "medium" })}`}</th>
                <td>{clockText(time_ms)}</td>
                <td>{score}</td>
              </tr>
            ))}
          </tbody>
        </table>
      ))}
    </Dialog>
  );
}
