// Today's board, and a month's picture with a piece for each day.
import { useState } from "preact/hooks";
import { monthOf } from "../../engine/progress.js";
import { addDays, dailyContext, today } from "../../game/dates.js";
import { findGame } from "../../game/sessions.js";
import { NextPrize } from "../../screens/album/prizes.jsx";
import { Button, IconButton } from "../../ui/buttons.jsx";
import { useStyles } from "../../ui/hooks.js";
import { Page } from "../../ui/page.jsx";
import { dateText } from "../names.js";
import { RaceBestButton } from "../race/best-button.jsx";
import styles from "./calendar.css";
import { twistName } from "./names.js";
import { blanksBefore, MonthPicture, piecesText } from "./picture.jsx";

/** @param {string} date */
const firstOfMonth = (date) => `${date.slice(0, 8)}01`;

/** @param {import("../../shell/app/view.js").ViewProps & {date?: string}} props It opens on the month of `date`. */
export default function Calendar({ view, actions, date: opened }) {
  useStyles(styles);
  const { words, progress } = view;
  const say = words.from("daily");
  const now = today();
  const [month, setMonth] = useState(firstOfMonth(opened ?? now));
  const run = progress.streak;
  const isBegun = findGame(dailyContext(now), view.saved.games)?.game.unfinished;
  /** @param {string} date */
  const play = (date) => actions.start(dailyContext(date));

  const picture = monthOf(progress, month, now);
  const blanks = blanksBefore(picture, words.tag);
  /** @param {string} date */
  const dayName = (date) => dateText(date, words, { month: "long", day: "numeric" });
  const missed = picture.days.filter(({ piece }) => piece === "missed").pop()?.date;
  /** @param {typeof picture.days[number]} day */
  const day = ({ date, piece, is_stamped }) => (
    <Button
      key={date}
      class={is_stamped ? "stamped" : ""}
      data-piece={piece}
      disabled={piece === "future"}
      aria-current={date === now ? "date" : undefined}
      aria-label={say("day", {
        date: dayName(date),
        status: is_stamped ? say(piece === "on-time" ? "onTime" : "later") : twistName(date, words),
      })}
      onClick={() => play(date)}
    >
      <span>{Number(date.slice(8))}</span>
    </Button>
  );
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
          <NextPrize coin="days" {...{ view, actions }} />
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
          <div class="weekdays">
            {[0, 1, 2, 3, 4, 5, 6].map((weekday) => (
              <small key={weekday} aria-hidden="true">
                {dateText(addDays(month, weekday - blanks), words, { weekday: "narrow" })}
              </small>
            ))}
          </div>
          <MonthPicture month={picture} view={view}>
            {day}
          </MonthPicture>
          <b>{piecesText(picture, words)}</b>
          {missed && (
            <>
              <Button onClick={() => play(missed)}>{say("makeUp", { date: dayName(missed) })}</Button>
              <p class="small">{say("pastDays")}</p>
            </>
          )}
        </div>
      </div>
    </Page>
  );
}
