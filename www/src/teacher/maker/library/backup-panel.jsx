// Keeping the library safe, and moving it to another computer.
import { useEffect, useRef, useState } from "preact/hooks";
import { Button } from "../../../ui/buttons.jsx";
import { useWords } from "../../../ui/hooks.js";
import { mayDropDownloads } from "../../../ui/take-away.jsx";
import { askToKeep } from "../drafts.js";
import { FileButton, Panel } from "../fields.jsx";
import { useWait } from "../waiting.jsx";

/** @param {{backups: import("./use-backups.js").Backups, count?: number}} props `count` is that of the drafts. */
export function BackupPanel({ backups, count }) {
  const words = useWords();
  const say = words.from("library");
  const { value: isKept } = useWait(askToKeep);
  const [trouble, setTrouble] = useState("");
  const remarks = useRef(/** @type {HTMLDivElement | null} */ (null));
  const hasList = count !== undefined;
  // On a phone they lie under the whole library.
  useEffect(() => {
    if (backups.outcomes.length > 0) remarks.current?.scrollIntoView({ block: "nearest" });
  }, [backups.outcomes, hasList]);
  const save = () =>
    backups.save().then(
      () => setTrouble(mayDropDownloads() ? words.from("maker")("mayNotDownload") : ""),
      () => setTrouble(say("unreadable")),
    );
  /** @param {any} error */
  const reasonFor = (error) => {
    const key = `error_${error?.code}`;
    return say(say.has(key) ? key : "error_not_stored");
  };
  return (
    <Panel title={say("backup")} class="backup">
      <p>{say("backupAbout")}</p>
      <div class="row">
        <Button class="button primary" disabled={count === 0} onClick={save}>
          {say("saveBackup")}
        </Button>
        <FileButton class="button" multiple onFiles={backups.open}>
          {say("openBackup")}
        </FileButton>
      </div>
      <p class="small">{words.join(say(isKept ? "isKept" : "mayBeCleared"), say("safari"))}</p>
      <p class="fault" role="alert">
        {trouble}
      </p>
      <div class="remarks" role="status" ref={remarks}>
        {backups.isBusy && <p>{words.from("maker")("openingOne")}</p>}
        {backups.outcomes.map((outcome, at) => {
          const { name, added = 0, same = 0, older = [], error } = outcome;
          if (error)
            return (
              <p key={at} class="fault">
                {words.from("maker")("refused", { name, reason: reasonFor(error) })}
              </p>
            );
          return (
            <div key={at} class="outcome">
              <bdi class="small">{name}</bdi>
              {(added > 0 || same + older.length === 0) && (
                <p class="good">{say("added", { count: added })}</p>
              )}
              {same > 0 && <p>{say("same", { count: same })}</p>}
              {older.length > 0 && (
                <p>
                  {say("older", { count: older.length })}{" "}
                  <Button class="chip" onClick={() => backups.addOlder(outcome)}>
                    {say("addOlder")}
                  </Button>
                </p>
              )}
            </div>
          );
        })}
      </div>
    </Panel>
  );
}
