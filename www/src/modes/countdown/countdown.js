import { lazy } from "../../ui/hooks.js";
import { clockText } from "../../ui/words/words.js";
import { playAgain } from "../sessions.js";

/** Any board against a set time, with items and a top ten. @type {import("../mode.js").Mode} */
export const countdown = {
  name: "countdown",
  title: ({ seconds = 0 }, words) => `${words.say("countdown")} ${clockText(1000 * seconds)}`,
  onWin({ context, game: { result, state } }, store) {
    if (context.mode !== "countdown" || !result?.record) return;
    store.addProgress({
      top: { [result.record]: [{ time_ms: state.elapsed_ms, score: state.score, at: Date.now() }] },
    });
  },
  onward: playAgain,
  Card: lazy(() => import("./card.jsx"), ["countdown", "results"]),
  Chooser: lazy(() => import("./chooser.jsx"), ["countdown", "new-game"]),
  home: [{ icon: "countdown", phrase: "countdown", screen: "newGame", props: { mode: "countdown" } }],
  screens: {
    topTen: { covers: "dialog", words: ["countdown", "records"], load: () => import("./top-ten.jsx") },
  },
};
