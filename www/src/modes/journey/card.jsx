import { catalogue } from "../../engine/engine.js";
import Result from "../../screens/results/result.jsx";
import { SETS } from "../../ui/art/sets.js";
import { Stars } from "../../ui/icons.jsx";
import { clockText } from "../../ui/words/words.js";
import { useBest } from "../race/best.js";
import { totalStars } from "./levels.js";

/** @param {import("../mode.js").CardProps} props */
export default function JourneyCard(props) {
  const { view, actions, offers } = props;
  const { game, words, context, progress } = view;
  const { level = 1, gains } = context;
  const say = words.from("journey");
  const stars = game.result?.stars ?? 0;
  const total = totalStars(progress.stars);
  const unlocked = SETS.find((set) => set.stars <= total && set.stars > total - (gains?.stars ?? 0));
  const onward =
    level < catalogue().levels.length
      ? { label: say("nextLevel"), run: () => actions.show("level", { level: level + 1 }) }
      : { label: say("toFinale"), run: () => actions.show("finale") };
  const best = useBest(props);
  const retry = { label: say("retry"), run: () => actions.run("restart") };
  const album = { label: words.say("album"), run: () => actions.show("album") };
  return (
    <Result
      {...props}
      heading={<Stars count={stars} label={words.say("stars", { stars })} />}
      onward={onward}
      offers={[retry, ...best, ...(unlocked ? [album] : []), ...offers]}
    >
      {stars < 3 && game.stars && <p>{say("starRule", { time: clockText(1000 * game.stars.seconds[1]) })}</p>}
      {unlocked && <p class="prize">{say("unlocked", { set: words.name("set", unlocked.id) })}</p>}
    </Result>
  );
}
