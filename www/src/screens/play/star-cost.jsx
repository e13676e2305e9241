// Asks before help that gives up a star.

import { Button } from "../../ui/buttons.jsx";
import { Dialog } from "../../ui/dialog.jsx";

/** @param {import("../../shell/app/view.js").ViewProps & {help: import("../../ui/words/catalogues.js").Key<"play">, goOn(): void}} props */
export default function StarCost({ view: { words }, actions, help, goOn }) {
  const say = words.from("play");
  const accept = () => {
    actions.back();
    goOn();
  };
  return (
    <Dialog title={say("title")} class="brief" onClose={actions.back}>
      <p>{say(help)}</p>
      <div class="buttons footer">
        <Button onClick={actions.back}>{say("keep")}</Button>
        <Button class="button primary" onClick={accept}>
          {say("giveUp")}
        </Button>
      </div>
    </Dialog>
  );
}
