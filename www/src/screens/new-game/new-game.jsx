// Choosing a mode, and a game within it.
import { useState } from "preact/hooks";
import { MODES } from "../../modes/modes.js";
import { Choices } from "../../ui/choices.jsx";
import { Dialog } from "../../ui/dialog.jsx";

/** `mode` names the page to open on. @param {import("../../shell/app/view.js").ScreenProps & {mode?: string}} props */
export default function NewGame({ mode, ...props }) {
  const { view, actions } = props;
  const { words } = view;
  const modes = MODES.filter((mode) => mode.Chooser);
  const [chosen, choose] = useState(mode ?? (modes.includes(view.mode) ? view.mode : modes[0]).name);
  const Chooser = modes.find(({ name }) => name === chosen)?.Chooser;
  return (
    <Dialog title={words.say("newGame")} class="newGame" onClose={actions.back}>
      <Choices
        name="mode"
        legend={words.say("mode")}
        values={modes.map(({ name }) => name)}
        chosen={chosen}
        face={(name) => words.name("mode", name)}
        onChoose={choose}
      />
      <div class="page">{Chooser && <Chooser {...props} />}</div>
    </Dialog>
  );
}
