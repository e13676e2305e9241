// Every screen, by name. Each is downloaded when it is first opened.
import { MODES } from "../modes/modes.js";

/** @type {Record<string, import("../screens/stack.js").Screen>} */
export const SCREENS = Object.assign(
  {
    home: { covers: "page", load: () => import("../home/home.jsx") },
    album: { covers: "page", load: () => import("../album/album.jsx") },
    starCost: { covers: "dialog", load: () => import("../play/star-cost.jsx") },
    menu: { covers: "dialog", load: () => import("../menu/menu.jsx") },
    newGame: { covers: "dialog", load: () => import("../new-game/new-game.jsx") },
    share: { covers: "dialog", load: () => import("../share/share.jsx") },
    embed: { covers: "dialog", load: () => import("../share/embed.jsx") },
    records: { covers: "dialog", load: () => import("../records/records.jsx") },
    unfinished: { covers: "dialog", load: () => import("../records/unfinished.jsx") },
    settings: { covers: "dialog", load: () => import("../settings/settings.jsx") },
    help: { covers: "dialog", load: () => import("../help/help.jsx") },
  },
  ...MODES.map((mode) => mode.screens),
);
