// The card at the end of a race.
import { useLayoutEffect } from "preact/hooks";
import resultStyles from "../../screens/results/result.css";
import Result, { Ways } from "../../screens/results/result.jsx";
import { useStyles } from "../../ui/hooks.js";
import { Stars } from "../../ui/icons.jsx";
import { raceComputer } from "./computer.js";
import { Finisher, marginText } from "./parts.jsx";
import styles from "./race.css";
import { rematch } from "./rematch.js";
import { nameOf, RUNGS } from "./rival.js";

/** With a damaged rival, it is the end of an ordinary game. @param {import("../../shell/app/view.js").ViewProps} props */
export default function RaceCard(props) {
  useStyles(resultStyles);
  useStyles(styles);
  const { race } = props.view;
  return race?.standing ? <Verdict {...props} ending={race.ending} /> : <Result {...props} />;
}

/** @param {import("../../shell/app/view.js").ViewProps & {ending: import("../../engine/races.js").Standing}} props */
function Verdict({ ending, ...props }) {
  const { view, actions } = props;
  const { words, game } = view;
  const say = words.from("race");
  const { sides, winner } = ending;
  const { rivals = [], hasClimbed: climbs } = view.context;
  const [{ kind, rung = 0 }] = rivals;
  const names = [say("you"), ...rivals.map((rival) => nameOf(rival, words))];
  const verdict =
    winner === null ? say("tie") : winner === 0 ? say("youWin") : say("theyWin", { name: names[winner] });
  useLayoutEffect(() => actions.speak(verdict), []);

  const beatsComputer = kind === "computer" && winner === 0;
  const counts = beatsComputer && !sides[0].help;
  const again = { label: say("rematch"), run: () => rematch(props) };
  const send = {
    label: kind === "friend" ? say("sendBack") : words.say("challenge"),
    run: () => actions.show("challenge"),
  };
  const next = counts &&
    RUNGS[rung + 1] && {
      label: say("nextRival", { name: say(RUNGS[rung + 1]) }),
      run: () => raceComputer(rung + 1, props),
    };
  const main = next || (kind === "friend" ? send : again);
  const ladder = kind === "computer" ? [{ label: say("ladder"), run: () => actions.show("races") }] : [];
  const goOn = game.can.continue
    ? [{ label: say("finishUntimed"), run: () => actions.act({ type: "continue" }) }]
    : [];
  const stars = game.stars && game.result?.stars;
  return (
    <>
      {stars ? <Stars count={stars} label={words.say("stars", { stars })} /> : null}
      <h2 class="verdict">{verdict}</h2>
      <p class="margin">
        {game.timed_out ? words.say("lost") : marginText(sides[0].finish_ms, sides[1].finish_ms, words)}
      </p>
      <div class="finishers">
        {sides.map((side, index) => (
          <Finisher
            key={index}
            rival={rivals[index - 1]}
            name={names[index]}
            side={side}
            hasWon={winner === index}
            hasLost={winner === 0}
          />
        ))}
      </div>
      {counts && climbs && (
        <p class="prize">
          {rung + 1 < RUNGS.length
            ? say("climbed", { rung: rung + 1, total: RUNGS.length })
            : say("topOfLadder")}
        </p>
      )}
      {beatsComputer && !counts && <p class="small">{say("helpDoesNotClimb")}</p>}
      <Ways
        {...{ view, actions, main }}
        others={[again, ...goOn, send, ...ladder].filter((offer) => offer !== main)}
      />
    </>
  );
}
