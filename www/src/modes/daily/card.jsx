import { monthOf } from "../../engine/progress.js";
import { today } from "../../game/dates.js";
import { Prizes } from "../../screens/album/prizes.jsx";
import Result from "../../screens/results/result.jsx";
import { toTodaysDaily } from "../messages.js";
import { MonthPicture, piecesText } from "./picture.jsx";

/** @param {import("../../shell/app/view.js").ViewProps} props */
export default function DailyCard(props) {
  const { view, actions } = props;
  const { game, words, progress, context } = view;
  const say = words.from("daily");
  const { date = today(), isLate } = context;
  const month = monthOf(progress, date, today());
  const calendar = { label: say("calendar"), run: () => actions.show("daily", { date }) };
  const streak = progress.streak > 0 && words.say("streak", { days: progress.streak });
  return (
    <Result {...props} onward={toTodaysDaily(props) ?? calendar} onShare={() => actions.show("dailyResult")}>
      {game.autoplayed ? (
        <p>{words.say("dailyNotCounted")}</p>
      ) : (
        <>
          <div class="day-stamp">
            <MonthPicture month={month} view={view}>
              {({ date: day, piece, is_stamped }) => (
                <span
                  key={day}
                  class={is_stamped ? "stamped" : undefined}
                  data-piece={piece}
                  aria-current={day === date ? "date" : undefined}
                />
              )}
            </MonthPicture>
            <p>
              <b>{isLate ? say("late") : streak}</b>
              {piecesText(month, words)}
            </p>
          </div>
          <Prizes coin="days" gained={1} {...props} />
        </>
      )}
    </Result>
  );
}
