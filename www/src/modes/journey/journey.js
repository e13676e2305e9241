import { lazy } from "../../ui/hooks.js";
import { chapterOf } from "./levels.js";

/** Timed levels, each opened by a win in the last. @type {import("../mode.js").Mode} */
export const journey = {
  name: "journey",
  title: ({ level }, words) => words.say("level", { level }),
  chapter: ({ level = 1 }) => chapterOf(level).id,
  continues: (wanted, { context, game }) =>
    wanted.level === context.level && game.unfinished && game.state.status !== "lost",
  Card: lazy(() => import("./card.jsx"), ["journey", "race", "results"]),
  screens: {
    journey: { covers: "page", words: ["journey"], load: () => import("./map.jsx") },
    level: { covers: "dialog", words: ["journey", "race"], load: () => import("./level.jsx") },
    finale: { covers: "page", words: ["journey"], load: () => import("./finale.jsx") },
  },
};
