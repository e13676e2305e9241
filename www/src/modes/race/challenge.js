// Challenge links: writing the shortest that works, and reading either form. See docs/formats.md.
import { trimSave } from "../../engine/engine.js";
import { Game, inspect, puzzleOf } from "../../engine/game.js";
import { formatOptions, readOptions } from "../../engine/options.js";
import { challengeRun, readChallenge, writeChallenge } from "../../engine/races.js";
import { newSession } from "../../game/sessions.js";
import { inSlot, linkSlot } from "../../game/store/games.js";

/** @typedef {Pick<import("../../game/store/games.js").Context, "level" | "date" | "options" | "seconds">} Origin What deals a board again. */

/** @param {Origin} origin */
function nameDeal({ level, date, options, seconds }) {
  if (level) return `level=${level}`;
  if (date) return `daily=${date}`;
  return options && `${new URLSearchParams(formatOptions(options))}${seconds ? `&seconds=${seconds}` : ""}`;
}

/**
 * @param {string} name
 * @returns {{origin: Origin, puzzle: string}}
 */
function deal(name) {
  const given = new URLSearchParams(name);
  const [puzzle, level, date, seconds] = ["puzzle", "level", "daily", "seconds"].map((key) => given.get(key));
  /** @param {import("../../engine/engine.js").ModeRules["mode"]} mode @param {Origin} origin */
  const dealt = (mode, origin) => ({
    origin,
    puzzle: puzzleOf({ mode, ...origin }),
  });
  if (puzzle !== null) return { origin: {}, puzzle };
  if (level !== null) return dealt("journey", { level: Number(level) });
  if (date !== null) return dealt("daily", { date });
  const options = readOptions((key) => given.get(key));
  return seconds === null
    ? dealt("puzzle", { options })
    : dealt("countdown", { options, seconds: Number(seconds) });
}

/**
 * Throws if the text is cut or damaged.
 * @param {string} text A save, or the short form.
 * @returns {{origin: Origin, rival: import("./rival.js").Rival}}
 */
export function challengeOf(text) {
  if (!text.startsWith("llc")) {
    const save = inspect(new Game({ mode: "replay" }, trimSave(text)), (game) => game.write("replay"));
    return { origin: {}, rival: { kind: "friend", save } };
  }
  const heading = readChallenge(text);
  const { origin, puzzle } = deal(heading.deal);
  const answer = heading.is_answer ? text : undefined;
  return { origin, rival: { kind: "friend", save: challengeRun(text, puzzle), name: heading.name, answer } };
}

/**
 * How to write a game as a challenge, under any name. Each way of naming its deal is tried out first, since an
 * origin may no longer deal this board. A game that has lost its first moves can only go as its save.
 * @param {string} save
 * @param {Origin} origin
 * @param {import("./rival.js").Rival} [challenger] With one, it is an answer.
 * @returns {(name: string) => string}
 */
export function challengeWriter(save, origin, challenger) {
  const deals = [nameDeal(origin) ?? [], `puzzle=${puzzleOf({ mode: "replay" }, save)}`]
    .flat()
    .sort((a, b) => a.length - b.length);
  const sound = deals.find((name) => {
    try {
      return challengeOf(writeChallenge(save, "", name));
    } catch {
      return false;
    }
  });
  return (name) => (sound ? writeChallenge(save, name, sound, challenger?.name, challenger?.save) : save);
}

/**
 * The race that `#challenge=…` names, from where it was left.
 * @param {string} text
 * @param {import("../../game/store/store.js").Store} store
 */
export function openChallenge(text, store) {
  // A chat message may have run into the end of the link.
  const sealed = /^\w+\.[\w-]+\.[\da-f]{8}/.exec(text)?.[0] ?? text;
  const slot = linkSlot(`challenge${sealed}`);
  const { origin, rival } = challengeOf(sealed);
  const session =
    store.games.read(inSlot(slot)) ??
    newSession({ mode: "race", slot, ...origin }, puzzleOf({ mode: "replay" }, rival.save));
  // The link says more of its rival than an older release stored.
  return { ...session, context: { ...session.context, rivals: [rival] } };
}
