import { lazy } from "../../ui/hooks.js";
import { linkedSave } from "../sessions.js";

/** Stepping through someone's game. @type {import("../mode.js").Mode} */
export const replay = {
  name: "replay",
  title: (_, words) => words.name("mode", "replay"),
  isWatched: true,
  fromLink: (link) => linkedSave("replay", link),
  message({ game, words }, actions) {
    // Through the address, so that a reload comes back to the puzzle.
    const play = () => location.assign(`#puzzle=${actions.write("puzzle")}`);
    const offers = [{ label: words.say("playYourself"), run: play }];
    return {
      text: words.say("replayAt", { step: game.position, total: game.log_length }),
      offers,
      holdsPlace: true,
    };
  },
  Controls: lazy(() => import("./controls.jsx"), ["replay"]),
};
