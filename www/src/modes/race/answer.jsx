// How a challenge went. Both sides open the same link, so it goes by their names and never says "you".

import { Button } from "../../ui/buttons.jsx";
import { Dialog } from "../../ui/dialog.jsx";
import { useStyles } from "../../ui/hooks.js";
import { Finisher, marginText } from "./parts.jsx";
import styles from "./race.css";
import { nameOf } from "./rival.js";

/** @param {import("../../shell/app/view.js").ViewProps & {answer: import("../../engine/races.js").AnswerResult}} props */
export default function Answer({ view: { words }, actions, answer }) {
  useStyles(styles);
  const say = words.from("race");
  const { sides, winner } = answer.standing;
  const names = answer.names.map((name, side) =>
    name ? nameOf({ kind: "friend", name }, words) : say(side ? "answerer" : "challenger"),
  );
  return (
    <Dialog title={say("result")} class="brief answer" onClose={actions.back}>
      <h3 class="verdict">{winner === null ? say("tie") : say("theyWin", { name: names[winner] })}</h3>
      <p class="margin">{marginText(sides[0].finish_ms, sides[1].finish_ms, words)}</p>
      <div class="finishers">
        {sides.map((side, index) => (
          <Finisher
            key={index}
            rival={index ? { kind: "friend" } : undefined}
            name={names[index]}
            side={side}
            hasWon={winner === index}
          />
        ))}
      </div>
      <Button class="button primary" onClick={actions.back}>
        {say("raceThisGhost")}
      </Button>
    </Dialog>
  );
}
