import { lazy } from "../../ui/hooks.js";

const Play = lazy(() => import("./play.jsx"), ["pairs", "take-away"]);

/** The maker publishes copies of the whole game, which only these forms have at hand. */
const HAS_MAKER = FORM === "site" || FORM === "file";

/** A teacher's own pairs, round by round, and the maker that sets them. @type {import("../mode.js").Mode} */
export const pairs = {
  name: "pairs",
  title: (context, words) => Object(context).activity?.title || words.name("mode", "pairs"),
  isConfined: true,
  opener: {
    applies: (read) => (read("activity") ?? read("pairs")) !== null,
    // The views come too, so that the board is there to play once the element is ready.
    load: async () =>
      (await Promise.all([import("./start.js"), Play.preload?.(), import("./tiles/text-faces.jsx")]))[0],
  },
  // Its view has words of its own for a quiet moment.
  message: () => ({ text: "" }),
  Play,
  home: HAS_MAKER ? [{ icon: "maker", phrase: "maker", screen: "maker", forClass: true }] : [],
  screens: {
    maker:
      FORM === "site" || FORM === "file"
        ? {
            covers: "page",
            words: ["maker", "take-away"],
            load: () => import("../../teacher/maker/maker.jsx"),
          }
        : { covers: "dialog", words: ["elsewhere"], load: () => import("../../teacher/maker/elsewhere.jsx") },
  },
};
