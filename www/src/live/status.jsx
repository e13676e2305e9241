// How a room stands, in plain words.
import { useLayoutEffect, useReducer } from "preact/hooks";
import { Button } from "../ui/buttons.jsx";
import { useStyles, useWords } from "../ui/hooks.js";
import { Icon } from "../ui/icons.jsx";
import { Page } from "../ui/page.jsx";
import styles from "./live.css";

/** @typedef {Exclude<import("./room.js").Status, "open"> | "full" | "locked" | "removed"} Trouble */

const SIGNAL = "M2.5 9a14 14 0 0 1 19 0M6 13a9 9 0 0 1 12 0M9.5 16.5a4 4 0 0 1 5 0M12 20v.1";
const LOCK = "M5 11h14v10H5zM8 11V7a4 4 0 0 1 8 0v4";
const FLAG = "M5 21V4h14l-3 4.5 3 4.5H5";
/** @type {Partial<Record<Trouble, string>>} */
const ICONS = { full: LOCK, locked: LOCK, removed: LOCK, refused: LOCK, ended: FLAG };
/** Those that may pass by themselves. */
const PASSING = ["connecting", "offline", "missing", "hostAway"];

/** Draws the view again whenever the room's status or kind changes. @param {import("./room.js").Room | undefined} room */
export function useRoom(room) {
  const [, redraw] = useReducer((count) => count + 1, 0);
  useLayoutEffect(() => room?.listen({ change: () => redraw(undefined) }), [room]);
  return room?.status ?? "connecting";
}

/** A whole screen. @param {{status: Trouble | "open", onBack(): void}} props */
export function RoomStatus({ status: given, onBack }) {
  useStyles(styles);
  const words = useWords();
  const say = words.from("live");
  const status = given === "open" ? "connecting" : given;
  const advice = `${status}Advice`;
  return (
    <Page title={say("title")} class="room-status">
      <div class="panel">
        <span class={PASSING.includes(status) ? "emblem passing" : "emblem"}>
          <Icon path={ICONS[status] ?? SIGNAL} />
        </span>
        <div role="status">
          <h2>{say(status)}</h2>
          {say.has(advice) && <p>{say(advice)}</p>}
        </div>
        <Button onClick={onBack}>{words.say("back")}</Button>
      </div>
    </Page>
  );
}

/** One quiet line, for over a game that goes on. @param {{status: import("./room.js").Status}} props */
export function RoomBanner({ status }) {
  useStyles(styles);
  const say = useWords().from("live");
  return (
    <p class="room-banner" role="status">
      {status !== "open" && say(status)}
    </p>
  );
}
