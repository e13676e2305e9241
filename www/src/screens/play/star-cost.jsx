// Asks before help that gives up a star.

import { Button } from "../../ui/buttons.jsx";
import { Dialog } from "../../ui/dialog.jsx";
import phrases from "./words.js";

/** @param {import("../../shell/app/view.js").ScreenProps & {help: keyof typeof phrases.en, goOn(): void}} props */
export default function StarCost({ view: { words }, actions, help, goOn }) {
  const say = words.from(phrases);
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
