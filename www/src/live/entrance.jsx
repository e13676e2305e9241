// The way in for someone with no invitation to open: a new room, or a typed code.
import { useState } from "preact/hooks";
import { Button } from "../ui/buttons.jsx";
import fields from "../ui/fields.css";
import { useStyles, useWords } from "../ui/hooks.js";
import { Page } from "../ui/page.jsx";
import { readCode } from "./code.js";
import styles from "./live.css";

/** @param {{typed?: string, onHost(): void, onJoin(code: string): void, onBack(): void}} props */
export function Entrance({ typed: given, onHost, onJoin, onBack }) {
  useStyles(fields);
  useStyles(styles);
  const say = useWords().from("live");
  const [typed, setTyped] = useState(given ?? "");
  const [isWrong, setWrong] = useState(given !== undefined);
  /** @param {Event} event */
  const join = (event) => {
    event.preventDefault();
    const code = readCode(typed);
    if (code) onJoin(code);
    else setWrong(true);
  };
  return (
    <Page title={say("title")} class="room-entrance" onBack={onBack}>
      <div class="panel">
        <p>{say("about")}</p>
        <Button class="button primary" onClick={onHost}>
          {say("host")}
        </Button>
      </div>
      <div class="panel">
        <label class="name-field">
          {say("code")}
          <input
            dir="ltr"
            autocomplete="off"
            autocapitalize="characters"
            spellcheck={false}
            enterKeyHint="go"
            value={typed}
            aria-invalid={isWrong}
            onInput={(event) => {
              setTyped(event.currentTarget.value);
              setWrong(false);
            }}
            onKeyDown={(event) => event.key === "Enter" && !event.isComposing && join(event)}
          />
        </label>
        <p class="fault" role="alert">
          {isWrong && say("badCode")}
        </p>
        <Button onClick={join}>{say("join")}</Button>
      </div>
    </Page>
  );
}
