import Result from "../../screens/results/result.jsx";
import { nextInArcade } from "./arcade.js";

/** @param {import("../../shell/app/view.js").ViewProps} props */
export default function CountdownCard(props) {
  const { view, actions } = props;
  const say = view.words.from("countdown");
  if (view.context.arcade) {
    const { number, deal } = nextInArcade(view);
    const label = number > 1 ? say("nextBoard") : view.words.say("playAgain");
    return (
      <Result {...props} onward={{ label, run: () => actions.start(deal()) }}>
        {number === 1 && <p class="prize">{say("arcadeDone")}</p>}
      </Result>
    );
  }
  const place = view.context.gains?.place;
  const run = () => actions.show("topTen", { first: view.game.result?.record });
  return (
    <Result {...props} side={{ label: say("topTen"), icon: "records", run }}>
      {place && <p class="prize">{say("place", { place })}</p>}
    </Result>
  );
}
