// Every screen, by name. Each is downloaded when it is first opened.
import { MODES } from "../../modes/modes.js";

/** @type {Record<string, import("./screen-stack.js").Screen>} */
export const SCREENS = Object.assign(
  {
    home: { covers: "page", words: ["daily", "home"], load: () => import("../../screens/home/home.jsx") },
    album: { covers: "page", words: ["album"], load: () => import("../../screens/album/album.jsx") },
    starCost: { covers: "dialog", words: ["play"], load: () => import("../../screens/play/star-cost.jsx") },
    menu: { covers: "dialog", words: ["menu"], load: () => import("../../screens/menu/menu.jsx") },
    newGame: { covers: "dialog", load: () => import("../../screens/new-game/new-game.jsx") },
    share: {
      covers: "dialog",
      words: ["share", "take-away"],
      load: () => import("../../screens/share/share.jsx"),
    },
    embed: {
      covers: "dialog",
      words: ["share", "take-away"],
      load: () => import("../../screens/share/embed.jsx"),
    },
    records: {
      covers: "dialog",
      words: ["race", "records", "take-away"],
      load: () => import("../../screens/records/records.jsx"),
    },
    unfinished: {
      covers: "dialog",
      words: ["records"],
      load: () => import("../../screens/records/unfinished.jsx"),
    },
    settings: {
      covers: "dialog",
      words: ["settings"],
      load: () => import("../../screens/settings/settings.jsx"),
    },
    help: { covers: "dialog", words: ["help"], load: () => import("../../screens/help/help.jsx") },
  },
  ...MODES.map((mode) => mode.screens),
);
