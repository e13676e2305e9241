import Result from "../../screens/results/result.jsx";
import { toTodaysDaily } from "../messages.js";

/** @param {import("../../shell/app/view.js").ViewProps} props */
export default function DailyCard(props) {
  const { view, actions } = props;
  const { game, words, progress, context } = view;
  const say = words.from("daily");
  const run = progress.streak;
  const notCounted = game.autoplayed ? words.say("dailyNotCounted") : context.isLate && say("late");
  const calendar = () => actions.show("daily");
  return (
    <Result
      {...props}
      onward={toTodaysDaily(props) ?? null}
      side={{ label: say("calendar"), icon: "album", run: calendar }}
      onShare={() => actions.show("dailyResult")}
    >
      {notCounted ? (
        <p>{notCounted}</p>
      ) : (
        run > 0 && <p class="prize">{words.say("streak", { days: run })}</p>
      )}
    </Result>
  );
}
