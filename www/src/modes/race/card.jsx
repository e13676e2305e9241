// The card at the end of a race.
import { useErrorBoundary, useLayoutEffect, useMemo } from "preact/hooks";
import { endingOf, TIED } from "../../engine/races.js";
import resultStyles from "../../screens/results/result.css";
import Result, { Ways } from "../../screens/results/result.jsx";
import { useStyles } from "../../ui/hooks.js";
import { Stars } from "../../ui/icons.jsx";
import { useBest } from "./best.js";
import { raceComputer } from "./computer.js";
import { useAfterDrawing } from "./hooks.js";
import { changeProfile, profileIn } from "./kept.js";
import { Finisher, marginText } from "./parts.jsx";
import styles from "./race.css";
import { chosenSize, rematch } from "./rematch.js";
import { nameOf, RUNGS } from "./rival.js";
import { useRuns } from "./use-race.js";

/** With a damaged rival, it is the end of an ordinary game. @param {import("../mode.js").CardProps} props */
export default function RaceCard(props) {
  useStyles(resultStyles);
  useStyles(styles);
  useBest(props);
  const [error] = useErrorBoundary();
  return error ? <Result {...props} /> : <Verdict {...props} />;
}

/** @param {import("../mode.js").CardProps} props */
function Verdict(props) {
  const { view, actions, store } = props;
  const { words, game } = view;
  const say = words.from("race");
  const { sides, outcome } = endingOf(...useRuns(props));
  const rival = /** @type {import("./rival.js").Rival} */ (view.context.rival);
  const { kind, rung = 0 } = rival;
  const name = nameOf(rival, words);
  const verdict = outcome === TIED ? say("tie") : outcome === 0 ? say("youWin") : say("theyWin", { name });

  const beatsComputer = kind === "computer" && outcome === 0;
  const counts = beatsComputer && !sides[0].help;
  const climbs = useMemo(() => counts && profileIn(store.items).ladder <= rung, []);
  useLayoutEffect(() => void (climbs && changeProfile(store.items, { ladder: rung + 1 })), []);
  useAfterDrawing(() => actions.speak(verdict), []);

  const again = { label: say("rematch"), run: () => rematch(props) };
  const send = {
    label: kind === "friend" ? say("sendBack") : words.say("challenge"),
    run: () => actions.show("challenge"),
  };
  const next = counts &&
    RUNGS[rung + 1] && {
      label: say("nextRival", { name: say(RUNGS[rung + 1]) }),
      run: () => raceComputer(rung + 1, chosenSize(store), actions),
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
        <Finisher name={say("you")} side={sides[0]} hasWon={outcome === 0} />
        <Finisher rival={rival} name={name} side={sides[1]} hasWon={outcome === 1} />
      </div>
      {climbs && (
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
