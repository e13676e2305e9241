import { inspect, openGame, writeSave } from "../../engine/engine.js";
import { linkSlot } from "../../game/store/games.js";
import { dailyContext, today } from "../daily/dates.js";
import { linkedSave, playAgain } from "../sessions.js";

/** The slot that a link to a date's board has. @type {Map<string, string>} */
const dailySlots = new Map();

/** @param {string} date */
function slotOfDailyLink(date) {
  const slot =
    dailySlots.get(date) ??
    linkSlot(`puzzle${inspect(openGame(dailyContext(date)), (game) => writeSave(game, "puzzle"))}`);
  dailySlots.set(date, slot);
  return slot;
}

/** @param {import("../mode.js").View} view */
const isCopyOfDaily = ({ context }) => !context.options && context.slot === slotOfDailyLink(today());

/** A board that someone else chose. @type {import("../mode.js").Mode} */
export const puzzle = {
  name: "puzzle",
  title: (_, words) => words.name("mode", "puzzle"),
  fromLink: (link) => linkedSave("puzzle", link),
  continues: (wanted) => !wanted.options,
  message(view, actions) {
    if (!isCopyOfDaily(view)) return undefined;
    const offers = [
      { label: view.words.say("todaysDaily"), run: () => actions.start(dailyContext(today())) },
    ];
    return { text: view.words.say("dailyCopy"), tone: "quiet", offers };
  },
  onward: playAgain,
};
