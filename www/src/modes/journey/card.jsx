import { journey } from "../../engine/progress.js";
import Result from "../../screens/results/result.jsx";
import { Stars } from "../../ui/icons.jsx";
import { clockText } from "../../ui/words/words.js";

/** @param {import("../../shell/app/view.js").ViewProps} props */
export default function JourneyCard(props) {
  const { view, actions } = props;
  const { game, words, context } = view;
  const { level = 1, gains } = context;
  const say = words.from("journey");
  const stars = game.result?.stars ?? 0;
  const unlocked = gains?.prize;
  const onward =
    level < journey().levels.length
      ? { label: say("nextLevel"), run: () => actions.show("level", { level: level + 1 }) }
      : { label: say("toFinale"), run: () => actions.show("finale") };
  const run = () => actions.run("restart");
  return (
    <Result
      {...props}
      heading={<Stars count={stars} label={words.say("stars", { stars })} />}
      onward={onward}
      side={{ label: say("retry"), icon: "restart", run }}
    >
      {stars < 3 && game.stars && <p>{say("starRule", { time: clockText(1000 * game.stars.seconds[1]) })}</p>}
      {unlocked && <p class="prize">{say("unlocked", { set: words.name("set", unlocked) })}</p>}
    </Result>
  );
}
