// Puts each of the game's effects into words. `tsc` refuses the switch if it leaves one out.
import { clockText } from "../../ui/words/words.js";

/** @typedef {import("../../engine/engine.js").Effect} Effect */

/**
 * `shown` takes the place of the last passing message: `null` clears that, and `undefined` leaves it.
 * @typedef {{shown?: import("./notices.js").Message | null, spoken?: string}} Announcement
 */

/**
 * @param {Effect} effect
 * @param {Pick<import("./view.js").View, "game" | "words" | "names">} view
 * @returns {Announcement}
 */
export function announcementOf(effect, { game: { state, timed_out, goal, guide }, words, names }) {
  /** @param {string} text @param {"good" | "bad"} [tone] */
  const tell = (text, tone, spoken = text) => ({ shown: { text, tone }, spoken });
  switch (effect.type) {
    case "selected":
    case "deselected":
    case "resumed":
      return {};
    case "matched": {
      const matched = words.say("matched", { face: names.kind(effect.kind), count: state.remaining });
      const thawed = effect.thawed.length > 0 ? [words.say("thawed", { count: effect.thawed.length })] : [];
      return { shown: null, spoken: words.join(matched, ...thawed) };
    }
    case "earned":
      return tell(words.say("earned", { item: words.say(effect.item) }), "good");
    case "spent":
      return effect.item === "freeze" ? tell(words.say("clockFrozen"), "good") : {};
    case "hammer":
      return effect.raised ? { spoken: words.say("hammerRaised") } : {};
    case "detour":
      return tell(words.say("detour", { turns: effect.turns, limit: state.turns }), "bad");
    case "different":
    case "boxed":
    case "frozen":
      return tell(words.say(effect.type), "bad");
    case "nudged":
    case "hinted": {
      const pair = words.say("hinted", {
        first: names.cell(state, effect.cells[0]),
        second: names.cell(state, effect.cells[1]),
      });
      if (effect.type === "nudged") return { spoken: pair };
      const text = words.say(effect.safe ? "safeHint" : "unsafeHint");
      if (guide) return { spoken: words.join(words.say(`guide_${guide.lesson}`), pair) };
      return tell(text, effect.safe ? "good" : undefined, words.join(pair, text));
    }
    case "shuffled":
      return tell(words.say(effect.automatic ? "autoShuffled" : "shuffled"));
    case "undone":
    case "paused":
      return { shown: null, spoken: words.say(effect.type) };
    case "lost":
      return { shown: null, spoken: words.say(timed_out ? "lost" : "goalMissed") };
    case "jumped":
      return { shown: null };
    case "won":
      return {
        spoken: words.say("wonSpoken", {
          outcome: words.say(goal.type === "clear" ? "won" : "goalMet"),
          time: clockText(state.elapsed_ms),
          score: state.score,
        }),
      };
  }
}
