// A round's effects in words.
import { announcementOf } from "../../shell/app/announcements.js";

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
      return { ...announcementOf(effect, view), shown: { text: say("hinted") } };
    case "won":
      return { spoken: say("roundDone") };
    default:
      return announcementOf(effect, view);
  }
}
