// Choosing a mode, and a game within it: in one tap, or under Custom.
import { useState } from "preact/hooks";
import { relaxedContext } from "../../game/sessions.js";
import { CustomCountdown, QuickCountdown } from "../../modes/countdown/chooser.jsx";
import { Choices } from "../../ui/choices.jsx";
import { Dialog } from "../../ui/dialog.jsx";
import { BoardForm } from "./board-form.jsx";
import { Gallery } from "./gallery.jsx";
import { QuickStart } from "./quick-start.jsx";

/** `mode` names the page to open on. @param {import("../../shell/app/view.js").ViewProps & {mode?: string}} props */
export default function NewGame({ mode, ...props }) {
  const { view, actions } = props;
  const { words } = view;
  const [chosen, choose] = useState(mode ?? (view.context.mode === "countdown" ? "countdown" : "relaxed"));
  const [isCustom, setCustom] = useState(false);
  const onCustom = () => setCustom(true);
  const relaxed = { ...props, slot: "relaxed", contextFor: relaxedContext };
  const [quick, custom] =
    chosen === "countdown"
      ? [<QuickCountdown {...props} onCustom={onCustom} />, <CustomCountdown {...props} />]
      : [
          <QuickStart {...relaxed} onCustom={onCustom}>
            <Gallery {...props} />
          </QuickStart>,
          <BoardForm {...relaxed} />,
        ];
  return (
    <Dialog
      key={isCustom}
      title={isCustom ? words.name("preset", "custom") : words.say("newGame")}
      class={isCustom ? "newGame" : "quick-start"}
      onClose={actions.back}
    >
      <Choices
        name="mode"
        legend={words.say("mode")}
        values={["relaxed", "countdown"]}
        chosen={chosen}
        face={(name) => words.name("mode", name)}
        onChoose={choose}
      />
      <div class="page">{isCustom ? custom : quick}</div>
    </Dialog>
  );
}
