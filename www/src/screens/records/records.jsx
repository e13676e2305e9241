// Best times and scores, and carrying all progress to another device.
import { useRef, useState } from "preact/hooks";
import { inSlot } from "../../game/store/games.js";
import { fault } from "../../game/store/storage.js";
import { exportFile, importFile } from "../../game/store/transfer.js";
import { Button } from "../../ui/buttons.jsx";
import { Dialog } from "../../ui/dialog.jsx";
import { useStyles } from "../../ui/hooks.js";
import { SaveButton } from "../../ui/take-away.jsx";
import { clockText } from "../../ui/words/words.js";
import { recordName } from "./names.js";
import styles from "./records.css";

const LARGEST_FILE = 10_000_000;

/** @param {import("../../shell/app/view.js").ViewProps} props */
export default function Records({ view, actions }) {
  useStyles(styles);
  const { words } = view;
  const say = words.from("records");
  const picker = useRef(/** @type {HTMLInputElement | null} */ (null));
  const [problem, setProblem] = useState("");

  /** @param {Blob & {name?: string}} file */
  const take = async (file) => {
    try {
      if (file.size > LARGEST_FILE) throw fault("not_progress");
      const text = await file.text();
      if (!picker.current) return;
      const { latest = inSlot(view.context.slot), setAside } = actions.perform(importFile, text);
      actions.back();
      actions.resume(latest);
      actions.changeSettings({});
      actions.tell({
        text: setAside > 0 ? say("importedAside", { count: setAside }) : say("imported"),
        tone: "good",
      });
    } catch (error) {
      setProblem(
        file.name
          ? say("fileFault", { file: file.name, problem: words.explain(error) })
          : words.explain(error),
      );
      if (picker.current) picker.current.value = "";
    }
  };
  return (
    <Dialog title={words.say("records")} onClose={actions.back}>
      <RecordTable view={view} help="alone" />
      <RecordTable view={view} help="assisted" />
      <p class="small">{say(view.saved.lasts ? "keptHere" : "notKept")}</p>
      <p class="fault" role="alert">
        {problem}
      </p>
      <div class="buttons">
        <input
          ref={picker}
          type="file"
          hidden
          onChange={({ currentTarget: { files } }) => files?.[0] && take(files[0])}
        />
        <Button onClick={() => picker.current?.click()}>{say("importFile")}</Button>
        <SaveButton
          name="lianliankan-progress.json"
          type="application/json"
          write={() => actions.perform(exportFile)}
        >
          {say("exportFile")}
        </SaveButton>
      </div>
      <details class="fallback copy-field">
        <summary>{say("pasteProgress")}</summary>
        <textarea
          rows={2}
          aria-label={say("pasteProgress")}
          onInput={(event) => take(new Blob([event.currentTarget.value]))}
        />
      </details>
    </Dialog>
  );
}

/** @param {{view: import("../../shell/app/view.js").View, help: "alone" | "assisted"}} props */
function RecordTable({ view: { words, progress }, help }) {
  const say = words.from("records");
  const records = Object.entries(progress.records).filter(([key]) => key.endsWith(`/${help}`));
  if (records.length === 0) return help === "alone" ? <p>{say("noRecords")}</p> : null;
  records.sort(([a], [b]) => a.localeCompare(b, "en", { numeric: true }));
  return (
    <table>
      <thead>
        <tr>
          <th scope="col">{help === "alone" ? say("game") : words.say("assisted")}</th>
          <th scope="col">{words.say("time")}</th>
          <th scope="col">{words.say("score")}</th>
        </tr>
      </thead>
      <tbody>
        {records.map(([key, { time_ms, score }]) => (
          <tr key={key}>
            <th scope="row">{recordName(key, words)}</th>
            <td>{clockText(time_ms)}</td>
            <td>{score}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
