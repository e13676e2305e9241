// Puts each of the game's effects into words. `tsc` refuses the switch if it leaves one out.
import { clockText } from "../words/words.js";

/** @typedef {import("../engine/engine.js").Effect} Effect */

/**
 * `shown` takes the place of the last passing message: `null` clears that, and `undefined` leaves it.
 * @typedef {{shown?: import("../notices/notices.js").Message | null, spoken?: string}} Announcement
 */

/**
 * @param {Effect} effect
 * @param {Pick<import("../app/view.js").View, "game" | "words" | "settings" | "names">} view
 * @returns {Announcement}
 */
export function announcementOf(effect, { game: { state }, words, settings, names }) {
  /** @param {string} text @param {"good" | "bad"} [tone] */
  const tell = (text, tone, spoken = text) => ({ shown: { text, tone }, spoken });
  switch (effect.type) {
    case "selected":
    case "deselected":
    case "resumed":
    case "earned":
    case "spent":
    case "hammer":
      return {};
    case "matched": {
      const spoken = words.say("matched", names.kind(effect.kind), state.remaining);
      const showsCombo = effect.combo > 2 && state.remaining > 0;
      return showsCombo ? tell(words.say("combo", effect.combo), "good", spoken) : { shown: null, spoken };
    }
    case "different":
      return tell(words.say(settings.tiles === "numbers" ? "differentNumbers" : "different"), "bad");
    case "detour":
      return tell(words.say("detour", effect.turns), "bad");
    case "boxed":
    case "frozen":
      return tell(words.say(effect.type), "bad");
    case "hinted": {
      const text = words.say(effect.safe ? "safeHint" : "unsafeHint");
      const pair = words.say("hinted", ...effect.cells.map((cell) => names.cell(state, cell)));
      return tell(text, effect.safe ? "good" : undefined, words.join(pair, text));
    }
    case "shuffled":
      return tell(words.say(effect.automatic ? "autoShuffled" : "shuffled"));
    case "undone":
    case "paused":
    case "lost":
      return { shown: null, spoken: words.say(effect.type) };
    case "jumped":
      return { shown: null };
    case "won":
      return { spoken: words.say("wonSpoken", clockText(state.elapsed_ms), state.score) };
  }
}
