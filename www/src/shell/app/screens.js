// Every screen, by name. Each is downloaded when it is first opened.
import { MODES } from "../../modes/modes.js";

/** @type {Record<string, import("./screen-stack.js").Screen>} */
export const SCREENS = Object.assign(
  {
    home: { covers: "page", load: () => import("../../screens/home/home.jsx") },
    album: { covers: "page", load: () => import("../../screens/album/album.jsx") },
    starCost: { covers: "dialog", load: () => import("../../screens/play/star-cost.jsx") },
    menu: { covers: "dialog", load: () => import("../../screens/menu/menu.jsx") },
    newGame: { covers: "dialog", load: () => import("../../screens/new-game/new-game.jsx") },
    share: { covers: "dialog", load: () => import("../../screens/share/share.jsx") },
    embed: { covers: "dialog", load: () => import("../../screens/share/embed.jsx") },
    records: { covers: "dialog", load: () => import("../../screens/records/records.jsx") },
    unfinished: { covers: "dialog", load: () => import("../../screens/records/unfinished.jsx") },
    settings: { covers: "dialog", load: () => import("../../screens/settings/settings.jsx") },
    help: { covers: "dialog", load: () => import("../../screens/help/help.jsx") },
  },
  ...MODES.map((mode) => mode.screens),
);
