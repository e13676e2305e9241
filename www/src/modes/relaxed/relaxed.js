import { lazy } from "../../ui/hooks.js";
import { playAgain } from "../sessions.js";

/** Any size and rules, with a clock that counts up. @type {import("../mode.js").Mode} */
export const relaxed = {
  name: "relaxed",
  title: (_, words) => words.name("mode", "relaxed"),
  showsClock: (settings) => settings.clock === "on",
  home: [{ icon: "relaxed", phrase: "relaxed", screen: "newGame", props: { mode: "relaxed" } }],
  onward: playAgain,
  Chooser: lazy(() => import("./chooser.jsx"), ["new-game"]),
};
