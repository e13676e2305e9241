import Result from "../../screens/results/result.jsx";
import { useBest } from "../race/best.js";
import { streakOf, today } from "./dates.js";

/** @param {import("../mode.js").CardProps} props */
export default function DailyCard(props) {
  const { view, actions, offers } = props;
  const { game, words, progress, context } = view;
  const say = words.from("daily");
  const run = streakOf(progress, today());
  const notCounted = game.autoplayed ? words.say("dailyNotCounted") : context.isLate && say("late");
  const calendar = { label: say("calendar"), run: () => actions.show("daily") };
  const best = useBest(props);
  return (
    <Result {...props} offers={[calendar, ...best, ...offers]} onShare={() => actions.show("dailyResult")}>
      {notCounted ? (
        <p>{notCounted}</p>
      ) : (
        run > 0 && <p class="prize">{words.say("streak", { days: run })}</p>
      )}
    </Result>
  );
}
