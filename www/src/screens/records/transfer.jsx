// Carrying all progress to another device.
import { useRef, useState } from "preact/hooks";
import { inSlot } from "../../game/store/games.js";
import { fault } from "../../game/store/storage.js";
import { exportFile, importFile } from "../../game/store/transfer.js";
import { Button } from "../../ui/buttons.jsx";
import { SaveButton } from "../../ui/take-away.jsx";

const LARGEST_FILE = 10_000_000;

/** @param {import("../../shell/app/view.js").ViewProps} props */
export function Transfer({ view, actions }) {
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
    <div class="panel transfer">
      <p class="small">{say(view.saved.lasts ? "keptHere" : "notKept")}</p>
      <Button class="button primary" onClick={() => actions.show("move")}>
        {say("move")}
      </Button>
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
    </div>
  );
}
