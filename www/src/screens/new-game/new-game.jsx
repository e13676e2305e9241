// Choosing a mode, and a game within it.
import { useState } from "preact/hooks";
import { relaxedContext } from "../../game/sessions.js";
import CountdownChooser from "../../modes/countdown/chooser.jsx";
import { Choices } from "../../ui/choices.jsx";
import { Dialog } from "../../ui/dialog.jsx";
import { BoardForm } from "./board-form.jsx";

/** `mode` names the page to open on. @param {import("../../shell/app/view.js").ViewProps & {mode?: string}} props */
export default function NewGame({ mode, ...props }) {
  const { view, actions } = props;
  const { words } = view;
  const [chosen, choose] = useState(mode ?? (view.context.mode === "countdown" ? "countdown" : "relaxed"));
  return (
    <Dialog title={words.say("newGame")} class="newGame" onClose={actions.back}>
      <Choices
        name="mode"
        legend={words.say("mode")}
        values={["relaxed", "countdown"]}
        chosen={chosen}
        face={(name) => words.name("mode", name)}
        onChoose={choose}
      />
      <div class="page">
        {chosen === "countdown" ? (
          <CountdownChooser {...props} />
        ) : (
          <BoardForm {...props} slot="relaxed" contextFor={relaxedContext} />
        )}
      </div>
    </Dialog>
  );
}
