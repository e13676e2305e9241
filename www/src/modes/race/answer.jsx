// What a challenger sees on opening a friend's answer: how the race went.

import { Button } from "../../ui/buttons.jsx";
import { Dialog } from "../../ui/dialog.jsx";
import { useStyles } from "../../ui/hooks.js";
import { Finisher, marginText } from "./parts.jsx";
import styles from "./race.css";
import { nameOf } from "./rival.js";

/**
 * @param {import("../../shell/app/view.js").ViewProps & {rival: import("./rival.js").Rival,
 *   side: import("../../engine/races.js").Side}} props `side` is the friend's, at its end.
 */
export default function Answer({ view: { words }, actions, rival, side }) {
  useStyles(styles);
  const say = words.from("race");
  const name = nameOf(rival, words);
  const own = { ...side, finish_ms: rival.answers_ms ?? 0, help: null };
  const lead = Math.floor((side.finish_ms ?? Infinity) / 100) - Math.floor(own.finish_ms / 100);
  return (
    <Dialog title={say("answered", { name })} class="brief answer" onClose={actions.back}>
      <h3 class="verdict">{lead === 0 ? say("tie") : lead > 0 ? say("youWin") : say("theyWin", { name })}</h3>
      <p class="margin">{marginText(own.finish_ms, side.finish_ms, words)}</p>
      <div class="finishers">
        <Finisher name={say("you")} side={own} hasWon={lead > 0} />
        <Finisher rival={rival} name={name} side={side} hasWon={lead < 0} />
      </div>
      <Button class="button primary" onClick={actions.back}>
        {say("raceTheirGhost")}
      </Button>
    </Dialog>
  );
}
