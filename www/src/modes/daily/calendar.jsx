// Today's board, and a month of those before it.
import { useState } from "preact/hooks";
import { addDays, dailyContext, today } from "../../game/dates.js";
import { findGame } from "../../game/sessions.js";
import { Button, IconButton } from "../../ui/buttons.jsx";
import { useStyles } from "../../ui/hooks.js";
import { Page } from "../../ui/page.jsx";
import { RaceBestButton } from "../race/best-button.jsx";
import styles from "./calendar.css";
import { dateText, twistName } from "./names.js";

/** @param {string} date */
const firstOfMonth = (date) => `${date.slice(0, 8)}01`;

/** @param {import("../../shell/app/view.js").ViewProps} props */
export default function Calendar({ view, actions }) {
  useStyles(styles);
  const { words, progress } = view;
  const say = words.from("daily");
  const now = today();
  const [month, setMonth] = useState(firstOfMonth(now));
  const run = progress.streak;
  const isBegun = findGame(dailyContext(now), view.saved.games)?.game.unfinished;
  /** @param {string} date */
  const play = (date) => actions.start(dailyContext(date));

  const blanks = (new Date(month).getUTCDay() + 6) % 7;
  const days = Array.from({ length: 31 }, (_, index) => addDays(month, index)).filter(
    (date) => firstOfMonth(date) === month,
  );
  /** @param {string} date */
  const day = (date) => {
    const outcome = progress.days.includes(date)
      ? "onTime"
      : progress.late_days.includes(date)
        ? "later"
        : undefined;
    const name = dateText(date, words, { month: "long", day: "numeric" });
    return (
      <Button
        key={date}
        class={outcome ?? ""}
        style={date === month ? { gridColumn: blanks + 1 } : undefined}
        disabled={date > now}
        aria-current={date === now ? "date" : undefined}
        aria-label={say("day", { date: name, status: outcome ? say(outcome) : twistName(date, words) })}
        onClick={() => play(date)}
      >
        {Number(date.slice(8))}
      </Button>
    );
  };
  const isWon = progress.days.includes(now);
  return (
    <Page
      title={words.name("mode", "daily")}
      class="daily-screen"
      aside={run > 0 && <p>{words.say("streak", { days: run })}</p>}
      onBack={actions.back}
    >
      <div class="daily-panels">
        <div class="panel today">
          <p>{dateText(now, words, { weekday: "long", month: "long", day: "numeric" })}</p>
          <h3>{twistName(now, words)}</h3>
          <p>{isWon ? say("done", { twist: twistName(addDays(now, 1), words) }) : say("intro")}</p>
          <Button class="button primary" onClick={() => play(today())}>
            {isWon ? say("seeToday") : words.say(isBegun ? "continue" : "start")}
          </Button>
          <RaceBestButton board={{ date: now }} {...{ view, actions }} />
        </div>
        <div class="panel">
          <div class="month">
            <IconButton
              label={say("earlier")}
              icon="previous"
              onClick={() => setMonth(firstOfMonth(addDays(month, -1)))}
            />
            <h3 aria-live="polite">{dateText(month, words, { year: "numeric", month: "long" })}</h3>
            <IconButton
              label={say("laterMonth")}
              icon="next"
              enabled={month < firstOfMonth(now)}
              onClick={() => setMonth(firstOfMonth(addDays(month, 31)))}
            />
          </div>
          <div class="days">
            {[0, 1, 2, 3, 4, 5, 6].map((weekday) => (
              <small key={weekday} aria-hidden="true">
                {dateText(addDays(month, weekday - blanks), words, { weekday: "narrow" })}
              </small>
            ))}
            {days.map(day)}
          </div>
          <p class="small">{say("pastDays")}</p>
        </div>
      </div>
    </Page>
  );
}
