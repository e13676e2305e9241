import { fault } from "../../game/store/storage.js";
import { lazy } from "../../ui/hooks.js";
import { addDays, dailyContext, today } from "./dates.js";

/** @type {NonNullable<import("../mode.js").Mode["onward"]>} */
const toToday = ({ context: { date = "" }, words, progress }, actions) =>
  date < today() && !progress.days.includes(today())
    ? { label: words.say("todaysDaily"), run: () => actions.start(dailyContext(today())) }
    : undefined;

/** One board for everyone on each date. @type {import("../mode.js").Mode} */
export const daily = {
  name: "daily",
  title: ({ date }, words) => `${words.name("mode", "daily")} · ${date}`,
  fromLink(link) {
    const text = link.get("daily");
    if (text === null) return undefined;
    const date = text.slice(0, "YYYY-MM-DD".length);
    // A friend further east is a day ahead.
    if (/^\d{4}-/.test(date) && date > addDays(today(), 1)) throw fault("future_date", date);
    return { context: dailyContext(date) };
  },
  continues: (wanted, { context }) => wanted.date === context.date,
  successor: ({ date = "" }) => (date < today() ? dailyContext(today()) : undefined),
  message(view, actions) {
    const { game, words, context } = view;
    if (game.autoplayed && !game.result) return { text: words.say("dailyNotCounted"), tone: "quiet" };
    const offer = toToday(view, actions);
    return offer && { text: daily.title(context, words), tone: "quiet", offers: [offer] };
  },
  onward: toToday,
  Card: lazy(() => import("./card.jsx"), ["daily", "race", "results"]),
  screens: {
    daily: { covers: "page", words: ["daily", "race"], load: () => import("./calendar.jsx") },
    dailyResult: { covers: "dialog", words: ["daily", "take-away"], load: () => import("./share.jsx") },
  },
};
