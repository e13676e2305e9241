import { lazy } from "../../ui/hooks.js";
import { journey } from "../journey/journey.js";

/**
 * Races are judged by a module of their own, so it comes with each of their views.
 * @template Part
 * @param {Promise<Part>} part
 */
const withModule = (part) =>
  Promise.all([part, import("../../engine/races.js").then(({ loadRaces }) => loadRaces())]).then(() => part);

const Panel = lazy(() => withModule(import("./panel.jsx")), ["race"]);

/** Any game whose context has a `rival`. See docs/races.md. @type {import("../mode.js").Mode} */
export const race = {
  name: "race",
  title: (_, words) => words.say("race"),
  chapter: (context) => (context.level ? journey.chapter?.(context) : undefined),
  opener: {
    applies: (_, link) => link.has("challenge"),
    words: ["race"],
    load: () => Promise.all([withModule(import("./open.js")), Panel.preload?.()]).then(([open]) => open),
  },
  winOffers: ({ words }, actions) => [
    { label: words.say("challenge"), run: () => actions.show("challenge") },
  ],
  Aside: Panel,
  Card: lazy(() => withModule(import("./card.jsx")), ["race", "results"]),
  home: [
    { icon: "race", phrase: "race", screen: "races" },
    { icon: "duel", phrase: "duel", screen: "duel" },
  ],
  screens: {
    races: { covers: "page", words: ["race"], load: () => withModule(import("./ladder.jsx")) },
    challenge: {
      covers: "dialog",
      words: ["race", "take-away"],
      load: () => withModule(import("./send.jsx")),
    },
    answer: { covers: "dialog", words: ["race"], load: () => import("./answer.jsx") },
    duel: { covers: "board", words: ["duel", "race"], load: () => withModule(import("./duel/screen.jsx")) },
  },
};
