// What each mode shows. What it allows, and what a win in it earns, is decided by the modules.
import { withEarnings } from "../game/wins.js";
import { TextGrid } from "../ui/board/board.jsx";
import { lazy } from "../ui/hooks.js";
import { clockText } from "../ui/words/words.js";
import { guidedMessage } from "./guided/message.js";
import { dailyMessage, puzzleMessage, replayMessage } from "./messages.js";
import { dateText, levelName } from "./names.js";

/** @typedef {import("../game/store/games.js").Context} Context */
/** @typedef {import("../shell/app/view.js").View} View */
/** @typedef {import("../shell/app/view.js").ViewProps} ViewProps */

/**
 * @typedef {object} Mode
 * @property {(context: Context, words: View["words"]) => string} [title] By default, the mode's name.
 * @property {(view: View, actions: ViewProps["actions"]) => import("../shell/app/notices.js").Message | undefined} [message]
 *   For the strip.
 * @property {import("../ui/hooks.js").LazyView<ViewProps>} [Card] In place of the card at the end of a game.
 * @property {import("preact").FunctionComponent<ViewProps>} [Controls] In place of the tools.
 * @property {import("../ui/hooks.js").LazyView<import("../shell/app/view.js").PlayProps>} [Play] In place of the whole screen.
 */

/** @type {Record<Context["mode"], Mode>} */
const MODES = {
  relaxed: {},
  race: { message: puzzleMessage },
  countdown: {
    title: ({ seconds = 0, arcade }, words) =>
      arcade
        ? words.say("arcadeBoard", { number: arcade })
        : `${words.say("countdown")} ${clockText(1000 * seconds)}`,
    Card: lazy(() => withEarnings(import("./countdown/card.jsx")), ["countdown", "results"]),
  },
  journey: {
    title: ({ level }, words) => levelName(level ?? 1, words),
    Card: lazy(() => withEarnings(import("./journey/card.jsx")), ["album", "journey", "results"]),
  },
  daily: {
    title: ({ date = "" }, words) => `${words.name("mode", "daily")} · ${dateText(date, words)}`,
    message: dailyMessage,
    Card: lazy(() => withEarnings(import("./daily/card.jsx")), ["album", "daily", "results"]),
  },
  guided: {
    title: (_, words) => words.say("welcome"),
    message: guidedMessage,
    Card: lazy(() => withEarnings(import("./guided/card.jsx")), ["results"]),
  },
  replay: { message: replayMessage, Controls: lazy(() => import("./replay/controls.jsx"), ["replay"]) },
  puzzle: { message: puzzleMessage },
  pairs: {
    title: (context, words) => Object(context).activity?.title || words.name("mode", "pairs"),
    // Its view has words of its own for a quiet moment.
    message: () => ({ text: "" }),
    Play: lazy(() => import("./pairs/play.jsx"), ["pairs", "take-away"]),
  },
};

/** @param {Context} context */
export const modeOf = (context) => MODES[context.mode];

/**
 * @param {Context} context
 * @param {View["words"]} words
 */
export const titleOf = (context, words) =>
  context.rivals
    ? words.say("race")
    : (modeOf(context).title?.(context, words) ?? words.name("mode", context.mode));

/** What a game with rivals shows beside its board, and at its end. */
export const RACE_VIEWS = {
  Panel: lazy(() => import("./race/panel.jsx"), ["race"]),
  Card: lazy(() => withEarnings(import("./race/card.jsx")), ["race", "results"]),
};

/**
 * Downloads the views without which a game's first screen is not whole.
 * @param {{hasPairs: boolean, hasRivals: boolean}} game
 */
export const preloadViews = ({ hasPairs, hasRivals }) =>
  Promise.all([
    hasPairs && MODES.pairs.Play?.preload?.(),
    hasPairs && TextGrid.preload?.(),
    hasRivals && RACE_VIEWS.Panel.preload?.(),
  ]);
