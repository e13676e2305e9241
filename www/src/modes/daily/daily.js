import { lazy } from "../../ui/hooks.js";
import { dailyContext, streak, today } from "./dates.js";

/** @type {NonNullable<import("../mode.js").Mode["onward"]>} */
const toToday = ({ context, words }, actions) =>
  context.date === today()
    ? undefined
    : { label: words.say("todaysDaily"), run: () => actions.start(dailyContext(today())) };

/** One board for everyone on each date. @type {import("../mode.js").Mode} */
export const daily = {
  name: "daily",
  title: ({ date }, words) => `${words.name("mode", "daily")} · ${date}`,
  continues: (wanted, { context }) => wanted.date === context.date,
  successor: ({ date }) => (date === today() ? undefined : dailyContext(today())),
  message(view, actions) {
    const { game, words, context } = view;
    if (game.autoplayed && !game.result) return { text: words.say("dailyNotCounted"), tone: "quiet" };
    const offer = toToday(view, actions);
    return offer && { text: daily.title(context, words), tone: "quiet", offers: [offer] };
  },
  winNotes({ game, words, progress }) {
    const run = streak(progress.days, today());
    return { footnote: game.autoplayed ? words.say("dailyNotCounted") : run > 0 && words.say("streak", run) };
  },
  onward: toToday,
  Chooser: lazy(() => import("./chooser.jsx")),
};
