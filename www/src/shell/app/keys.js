// The keyboard's shortcuts.
import { letterOf } from "../../ui/keyboard.js";

/**
 * Everything that a button or a key can do to the game in play.
 * @typedef {"hint" | "shuffle" | "undo" | "redo" | "rewind" | "pause" | "restart" | "autoplay" | "mute"
 *   | "freeze" | "hammer"
 *   | "newGame" | "help"} Command
 */

/** @type {Record<Command, string>} */
export const KEYS = {
  hint: "H",
  shuffle: "S",
  freeze: "F",
  hammer: "B",
  undo: "U",
  redo: "Y",
  rewind: "W",
  pause: "P",
  restart: "R",
  autoplay: "A",
  mute: "M",
  newGame: "N",
  help: "?",
};

/** Holding one of these keys down goes on stepping. Any other acts once. */
const REPEATING = ["undo", "redo"];

/**
 * @param {Pick<KeyboardEvent, "key" | "code" | "repeat" | "ctrlKey" | "metaKey" | "altKey" | "shiftKey">} event
 * @returns {Command | undefined}
 */
export function commandFor(event) {
  const letter = letterOf(event);
  if (event.altKey) return undefined;
  if (event.ctrlKey || event.metaKey) {
    if (letter === "Z") return event.shiftKey ? "redo" : "undo";
    return letter === "Y" ? "redo" : undefined;
  }
  const command = /** @type {Command[]} */ (Object.keys(KEYS)).find((name) => KEYS[name] === letter);
  return command && (!event.repeat || REPEATING.includes(command)) ? command : undefined;
}
