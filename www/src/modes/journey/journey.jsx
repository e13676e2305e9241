import { BACKDROPS } from "../../art/backdrops.js";
import { catalogue } from "../../engine/engine.js";
import { lazy } from "../../ui/hooks.js";
import { Stars } from "../../ui/icons.jsx";
import { clockText } from "../../words/words.js";
import { levelContext } from "./levels.js";

const LEVELS_PER_CHAPTER = 8;

/** Timed levels, each opened by a win in the last. @type {import("../mode.js").Mode} */
export const journey = {
  name: "journey",
  title: ({ level }, words) => words.say("level", level),
  chapter: ({ level = 1 }) => BACKDROPS[Math.floor((level - 1) / LEVELS_PER_CHAPTER)].id,
  continues: (wanted, { context, game }) =>
    wanted.level === context.level && game.unfinished && game.state.status !== "lost",
  winNotes({ game, words, context: { level = 1 } }) {
    const stars = game.result?.stars ?? 0;
    return {
      heading: <Stars count={stars} label={words.say("stars", stars)} />,
      footnote:
        stars < 3 && words.say("starRule", clockText(1000 * catalogue().levels[level - 1].par_seconds)),
    };
  },
  onward: ({ words, context: { level = 1 } }, actions) =>
    level < catalogue().levels.length
      ? { label: words.say("nextLevel"), run: () => actions.start(levelContext(level + 1)) }
      : undefined,
  Chooser: lazy(() => import("./chooser.jsx")),
};
