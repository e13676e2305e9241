// Choosing a rival: a rung of the computer's ladder, or one of the player's own best runs.
import { useMemo, useState } from "preact/hooks";
import { Button } from "../../ui/buttons.jsx";
import { Choices } from "../../ui/choices.jsx";
import { useStyles } from "../../ui/hooks.js";
import { Page } from "../../ui/page.jsx";
import { boardOf, raceBest } from "./best.js";
import { raceComputer, SIZES, sizeText } from "./computer.js";
import { boardsWithGhosts, changeProfile, ghostOn, profileIn } from "./kept.js";
import styles from "./ladder.css";
import { HelpTag, Portrait, raceTime } from "./parts.jsx";
import shared from "./race.css";
import { chosenSize } from "./rematch.js";
import { RUNGS } from "./rival.js";

/** @typedef {import("../../shell/app/view.js").ScreenProps} Props */

/** @param {Props} props */
export default function Ladder(props) {
  useStyles(shared);
  useStyles(styles);
  const { view, actions, store } = props;
  const { words } = view;
  const say = words.from("race");
  const [size, setSize] = useState(() => chosenSize(store));
  const { ladder } = profileIn(store.items);
  /** @param {import("./computer.js").Size} size */
  const resize = (size) => {
    setSize(size);
    changeProfile(store.items, { size });
  };
  return (
    <Page title={words.say("race")} class="races" onBack={actions.back}>
      <div class="rivals">
        <section class="panel">
          <h3>{say("computer")}</h3>
          <p>{ladder < RUNGS.length ? say("howToClimb") : say("topOfLadder")}</p>
          <Choices
            name="race-size"
            legend={say("board")}
            values={SIZES}
            chosen={size}
            face={sizeText}
            onChoose={resize}
          />
          <ol class="rungs">
            {RUNGS.map((animal, rung) => (
              <li key={animal}>
                <Button
                  class={rung === ladder ? "rung next" : "rung"}
                  aria-current={rung === ladder ? "step" : undefined}
                  onClick={() => raceComputer(rung, size, actions)}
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
  const { words } = props.view;
  const { items } = props.store;
  const say = words.from("race");
  const bests = useMemo(
    () =>
      boardsWithGhosts(items)
        .reverse()
        .flatMap((key) => {
          const ghost = ghostOn(items, key);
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
          <Button key={key} class="" onClick={() => raceBest(board, props)}>
            <span>{board.level ? words.say("level", { level: board.level }) : board.date}</span>
            <strong>{raceTime(ghost.time_ms)}</strong>
            <HelpTag side={{ help: ghost.assisted ? "assisted" : null }} />
          </Button>
        ))}
      </div>
    </section>
  );
}
