// Choosing a rival: a rung of the computer's ladder, or one of the player's own best runs.

import { useMemo } from "preact/hooks";
import { Button } from "../../ui/buttons.jsx";
import { Choices } from "../../ui/choices.jsx";
import { useStyles } from "../../ui/hooks.js";
import { Page } from "../../ui/page.jsx";
import { dateText, levelName } from "../names.js";
import { bestOffers, boardOf } from "./best.js";
import { rememberChoices } from "./commands.js";
import { raceComputer, sizes, sizeText } from "./computer.js";
import styles from "./ladder.css";
import { HelpTag, Portrait, raceTime } from "./parts.jsx";
import shared from "./race.css";
import { RUNGS } from "./rival.js";

/** @typedef {import("../../shell/app/view.js").ViewProps} Props */

/** @param {Props} props */
export default function Ladder(props) {
  useStyles(shared);
  useStyles(styles);
  const { view, actions } = props;
  const { words } = view;
  const say = words.from("race");
  const { ladder, size } = view.progress;
  return (
    <Page title={words.say("race")} class="races" onBack={actions.back}>
      <div class="rivals">
        <section class="panel">
          <h3>{say("computer")}</h3>
          <p>{ladder < RUNGS.length ? say("howToClimb") : say("topOfLadder")}</p>
          <Choices
            name="race-size"
            legend={say("board")}
            values={sizes()}
            chosen={sizes().find((name) => name === size) ?? sizes()[0]}
            face={sizeText}
            onChoose={(size) => actions.perform(rememberChoices, { size })}
          />
          <ol class="rungs">
            {RUNGS.map((animal, rung) => (
              <li key={animal}>
                <Button
                  class={rung === ladder ? "rung next" : "rung"}
                  aria-current={rung === ladder ? "step" : undefined}
                  onClick={() => raceComputer(rung, props)}
                >
                  <Portrait rival={{ kind: "computer", rung }} size={44} />
                  <span class="about">
                    <strong>{say(animal)}</strong>
                    <small>{say(`about${animal}`)}</small>
                  </span>
                  {rung < ladder && <span class="passed">{say("passed")}</span>}
                  {rung === ladder && <span class="chip primary">{say("nextUp")}</span>}
                </Button>
              </li>
            ))}
          </ol>
        </section>
        <div>
          <Bests {...props} />
          <section class="panel">
            <h3>{say("aFriend")}</h3>
            <p>{say("howToChallenge")}</p>
            <Button onClick={() => actions.show("duel")}>{say("onOneScreen")}</Button>
          </section>
        </div>
      </div>
    </Page>
  );
}

/** @param {Props} props */
function Bests(props) {
  const { words, saved } = props.view;
  const say = words.from("race");
  const bests = useMemo(
    () =>
      saved
        .boardsWithGhosts()
        .reverse()
        .flatMap((key) => {
          const ghost = saved.ghostOn(key);
          return ghost ? { key, board: boardOf(key), ghost } : [];
        }),
    [],
  );
  return (
    <section class="panel">
      <h3>{say("yourBest")}</h3>
      <p>{say(bests.length > 0 ? "chooseBest" : "noBests")}</p>
      <div class="bests">
        {bests.map(({ key, board, ghost }) => (
          <Button key={key} class="" onClick={() => bestOffers(board, props)[0]?.run()}>
            <span>{board.level ? levelName(board.level, words) : dateText(board.date ?? "", words)}</span>
            <strong>{raceTime(ghost.time_ms)}</strong>
            <HelpTag side={{ help: ghost.assisted ? "assisted" : null }} />
          </Button>
        ))}
      </div>
    </section>
  );
}
