import { levelAfter } from "../../engine/progress.js";
import { Prizes } from "../../screens/album/prizes.jsx";
import Result from "../../screens/results/result.jsx";
import { Stars } from "../../ui/icons.jsx";
import { clockText } from "../../ui/words/words.js";
import { openLevel } from "./levels.js";

/** @param {import("../../shell/app/view.js").ViewProps} props */
export default function JourneyCard(props) {
  const { view, actions } = props;
  const { game, words, context } = view;
  const say = words.from("journey");
  const stars = game.result?.stars ?? 0;
  const [next, index] = [levelAfter(context.level ?? 1), context.gains?.postcard];
  const onward =
    typeof index === "number"
      ? { label: say("toPostcard"), run: () => actions.show("postcard", { index }) }
      : { label: say("nextLevel"), run: () => (next ? openLevel(next, props) : actions.show("journey")) };
  const rule = game.stars?.help_is_free ? "starTime" : "starRule";
  return (
    <Result
      {...props}
      heading={<Stars count={stars} label={words.say("stars", { stars })} />}
      onward={onward}
      side={
        stars < 3 ? { label: say("retry"), icon: "restart", run: () => actions.run("restart") } : undefined
      }
    >
      {stars < 3 && game.stars && (
        <p class="small">{say(rule, { time: clockText(1000 * game.stars.seconds[1]) })}</p>
      )}
      <Prizes coin="stars" gained={context.gains?.stars} {...props} />
    </Result>
  );
}
