// A round's effects in words.
import { announcementOf } from "../../shell/app/announcements.js";
import { partsOf, tileAt } from "./sides.js";

/**
 * @param {import("../../engine/engine.js").Effect} effect
 * @param {import("../../shell/app/view.js").View} view
 * @returns {import("../../shell/app/announcements.js").Announcement}
 */
export function announce(effect, view) {
  const say = view.words.from("pairs");
  /** @param {string} text @param {"good" | "bad"} [tone] */
  const tell = (text, tone) => ({ shown: { text, tone }, spoken: text });
  /** @param {string} text */
  const short = (text) => ([...text].length > 24 ? `${[...text].slice(0, 23).join("")}…` : text || "🖼");
  switch (effect.type) {
    case "matched": {
      const [, front, back] = view.game.pairs[effect.kind - 1];
      // Each text keeps its own direction inside the sentence.
      return {
        shown: { text: `✓ \u2068${short(front)}\u2069 — \u2068${short(back)}\u2069`, tone: "good" },
        spoken: say("matched", { first: front, second: back }),
      };
    }
    case "different":
      return tell(say("wrong"), "bad");
    case "detour":
    case "boxed":
      return tell(say("noPathYet"), "good");
    case "hinted":
      return { ...announcementOf(effect, withSoundsUnread(view)), shown: { text: say("hinted") } };
    case "paused":
      // The study step holds the game.
      return Object(view.context).card === undefined ? announcementOf(effect, view) : {};
    case "won":
      return { spoken: say("roundDone") };
    default:
      return announcementOf(effect, view);
  }
}

/**
 * A hint names its two cells, and must not read out one that is only to be heard.
 * @param {import("../../shell/app/view.js").View} view
 */
function withSoundsUnread({ game, context, words, settings, names }) {
  const { pairs } = /** @type {import("./pupil.js").PairsContext} */ (context).activity;
  const faces = game.state.board.map((kinds, row) =>
    kinds.map((kind, col) => {
      const tile = tileAt(game.pairs, kind, [row, col]);
      const { text = null, listen = false } = tile ? partsOf(pairs[tile.row][tile.side]) : {};
      return listen ? words.from("pairs")("sound") : text;
    }),
  );
  return { game: { ...game, state: { ...game.state, faces } }, words, settings, names };
}
