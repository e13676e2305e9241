// Every screen, by name. Each is downloaded when it is first opened, with its words and the modules that it calls.
import { loadApi } from "../../engine/api.js";
import { loadPupil, loadRivals } from "../../game/followers.js";
import { loadEarnings, withEarnings } from "../../game/wins.js";

/** @typedef {import("./screen-stack.js").Screen} Screen */

/** @type {(load: Screen["load"], ...words: NonNullable<Screen["words"]>) => Screen} */
const page = (load, ...words) => ({ covers: "page", load, words });
/** @type {typeof page} */
const dialog = (load, ...words) => ({ covers: "dialog", load, words });

/**
 * @template Part
 * @param {Promise<Part>} part
 * @param {Promise<unknown>[]} modules
 */
const along = async (part, ...modules) => (await Promise.all([part, ...modules]))[0];

/** A published activity of pairs shows no picture sets, and is written without the module that unlocks them. */
const loadPrizes = () => (FORM === "file" ? loadEarnings().catch(() => {}) : loadEarnings());

/** @type {Record<string, Screen>} */
export const SCREENS = {
  home: page(() => withEarnings(import("../../screens/home/home.jsx")), "daily", "home"),
  album: page(() => withEarnings(import("../../screens/album/album.jsx")), "album"),
  menu: dialog(() => import("../../screens/menu/menu.jsx")),
  newGame: dialog(() => withEarnings(import("../../screens/new-game/new-game.jsx")), "countdown", "new-game"),
  share: dialog(() => import("../../screens/share/share.jsx"), "share", "take-away"),
  embed: dialog(() => import("../../screens/share/embed.jsx"), "share", "take-away"),
  records: page(
    () => withEarnings(import("../../screens/records/records.jsx")),
    "journey",
    "race",
    "records",
    "take-away",
  ),
  move: dialog(() => withEarnings(import("../../screens/move/move.jsx")), "move", "records", "take-away"),
  progress: dialog(() => withEarnings(import("../../screens/move/arrival.jsx")), "move", "records"),
  unfinished: dialog(() => import("../../screens/records/unfinished.jsx"), "records"),
  settings: dialog(() => along(import("../../screens/settings/settings.jsx"), loadPrizes()), "settings"),
  help: dialog(() => import("../../screens/help/help.jsx"), "help"),

  topTen: dialog(() => withEarnings(import("../../modes/countdown/top-ten.jsx")), "countdown", "records"),
  journey: page(() => withEarnings(import("../../modes/journey/map.jsx")), "journey"),
  level: dialog(() => withEarnings(import("../../modes/journey/level.jsx")), "journey"),
  postcard: page(() => withEarnings(import("../../modes/journey/postcard.jsx")), "journey"),
  finale: page(() => withEarnings(import("../../modes/journey/finale.jsx")), "journey"),
  daily: page(() => withEarnings(import("../../modes/daily/calendar.jsx")), "album", "daily", "race"),
  dailyResult: dialog(
    () => withEarnings(import("../../modes/daily/share.jsx")),
    "daily",
    "share",
    "take-away",
  ),

  races: page(() => along(withEarnings(import("../../modes/race/ladder.jsx")), loadRivals()), "race"),
  challenge: dialog(
    () => along(withEarnings(import("../../modes/race/send.jsx")), loadRivals()),
    "race",
    "take-away",
  ),
  answer: dialog(() => import("../../modes/race/answer.jsx"), "race"),
  duel: {
    covers: "board",
    words: ["duel", "race", "pairs"],
    load: () => along(import("../../modes/race/duel/screen.jsx"), loadRivals()),
  },
  room: { covers: "board", words: ["live", "take-away"], load: () => import("../../live/screen.jsx") },

  review: page(() => along(import("../../modes/pairs/study/review.jsx"), loadPupil()), "pairs", "study"),

  lab: {
    covers: "board",
    words: ["lab", "take-away", "unreadable"],
    load: () => import("../../lab/lab.jsx").then((lab) => lab.load()),
  },
  maker:
    FORM === "site" || FORM === "file"
      ? page(
          () => along(import("../../teacher/maker/maker.jsx"), loadPupil(), loadApi()),
          "grades",
          "library",
          "maker",
          "sides",
          "take-away",
          "unreadable",
        )
      : dialog(() => import("../../teacher/maker/elsewhere.jsx"), "elsewhere"),
};
