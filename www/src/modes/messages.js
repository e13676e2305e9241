// What the modes say in the strip above the board.
import { Game, inspect } from "../engine/game.js";
import { dailyContext, today } from "../game/dates.js";
import { loadEarnings } from "../game/wins.js";
import { rememberLast } from "../ui/remember-last.js";

/** @typedef {NonNullable<import("./modes.js").Mode["message"]>} Source */

/** @param {import("../shell/app/view.js").ViewProps} props */
const playToday = ({ view, actions }) => ({
  label: view.words.say("todaysDaily"),
  run: () => actions.start(dailyContext(today())),
});

/** From an old Daily, the way to today's, unless that is won. @param {import("../shell/app/view.js").ViewProps} props */
export const toTodaysDaily = ({ view, actions }) =>
  String(view.context.date) < today() && !view.progress.days.includes(today())
    ? playToday({ view, actions })
    : undefined;

/** @type {Source} */
export function dailyMessage(view, actions) {
  const { game, words, title, context } = view;
  if (game.autoplayed && !game.result) return { text: words.say("dailyNotCounted"), tone: "quiet" };
  const offer = context.rivals || !loadEarnings.loaded ? undefined : toTodaysDaily({ view, actions });
  return offer && { text: title, tone: "quiet", offers: [offer] };
}

const hashOfDaily = rememberLast((/** @type {string} */ date) =>
  inspect(new Game(dailyContext(date)), (game) => game.snapshot.board_hash),
);

/** For a board from a link, to play or to race on, which may be today's Daily. @type {Source} */
export const puzzleMessage = (view, actions) =>
  !view.context.options && loadEarnings.loaded && view.game.board_hash === hashOfDaily(today())
    ? { text: view.words.say("dailyCopy"), tone: "quiet", offers: [playToday({ view, actions })] }
    : undefined;

/** @type {Source} */
export function replayMessage({ game, words, write }) {
  // Through the address, so that a reload comes back to the puzzle.
  const offers = [
    { label: words.say("playYourself"), run: () => location.assign(`#puzzle=${write("puzzle")}`) },
  ];
  return {
    text: words.say("replayAt", { step: game.position, total: game.log_length }),
    offers,
    holdsPlace: true,
  };
}
