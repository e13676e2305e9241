// Opening `#challenge=…`.
import { inSlot, linkSlot } from "../../game/store/games.js";
import { newSession } from "../sessions.js";
import { challengeOf } from "./challenge.js";
import { puzzleOf } from "./rival.js";

/** From where it was left. @type {import("../mode.js").Open} */
export default function open(_, link, store) {
  const text = link.get("challenge") ?? "";
  // A chat message may have run into the end of the link.
  const slot = linkSlot(`challenge${/^\w+\.[\w-]+\.[\da-f]{8}/.exec(text)?.[0] ?? text}`);
  const stored = store.games.read(inSlot(slot));
  if (stored) return stored;
  const { origin, rival } = challengeOf(text);
  return newSession({ mode: "race", slot, ...origin, rival }, puzzleOf(rival.save));
}
