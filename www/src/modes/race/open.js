// Opening `#challenge=…`.
import { inSlot, linkSlot } from "../../store/games.js";
import { newSession } from "../sessions.js";
import { challengeOf } from "./challenge.js";
import { puzzleOf } from "./rival.js";

/** From where it was left. @type {import("../mode.js").Open} */
export default function open(_, link, store) {
  const { origin, rival } = challengeOf(link.get("challenge") ?? "");
  const slot = linkSlot(`challenge${rival.name ?? ""}${rival.save}`);
  return (
    store.games.read(inSlot(slot)) ??
    newSession({ mode: "race", slot, ...origin, rival }, puzzleOf(rival.save))
  );
}
