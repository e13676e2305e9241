// What the whole class may see. It is drawn from the host's notice alone, so it can show no real name.
import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { readClassNotice } from "../../engine/live.js";
import { FullScreenButton } from "../../modes/pairs/full-screen.jsx";
import { isLocalOnly } from "../../shell/links.js";
import { IconButton } from "../../ui/buttons.jsx";
import { useStyles, useWords } from "../../ui/hooks.js";
import { Listeners } from "../../ui/listeners.js";
import { Page } from "../../ui/page.jsx";
import { QrCode } from "../../ui/qr-code.jsx";
import { invitation, spaced } from "../code.js";
import { RoomBanner, RoomStatus, useRoom } from "../status.jsx";
import { useActivity } from "./activity.js";
import styles from "./projector.css";
import { presentIn, Standings } from "./standings.jsx";

/** A window of its own, so that the teacher's screen can show names. @param {import("../screen.jsx").RoomProps} props */
export function ProjectorScreen({ actions, room }) {
  const [notice, setNotice] = useState(() => room.state && readClassNotice(room.state));
  useLayoutEffect(() => room.listen({ state: (state) => setNotice(readClassNotice(state)) }), [room]);
  const activity = useActivity(room);
  const status = useRoom(room);
  if (!notice) return <RoomStatus status={status} onBack={actions.back} />;
  return <Projector {...{ room, notice, activity }} onBack={actions.back} />;
}

/**
 * @param {{room: import("../room.js").Room, notice: import("../../engine/live.js").ClassNotice,
 *   activity?: URLSearchParams, onBack(): void, children?: import("preact").ComponentChildren}} props
 *   The children are the teacher's controls.
 */
export function Projector({ room, notice, activity, onBack, children }) {
  useStyles(styles);
  const words = useWords();
  const say = words.from("class");
  const status = useRoom(room);
  useEffect(keepAwake, []);
  const title = activity?.get("assignment") || words.say("title");
  const { phase, finished, standings } = notice;
  const count = presentIn(notice).length;
  const shown = standings.teams ? "teams" : standings.goal ? "goal" : "top";
  return (
    <Page title={title} class={`class-projector ${phase}`}>
      <header>
        <IconButton label={words.say("back")} icon="previous" onClick={onBack} />
        <h2 dir="auto">{title}</h2>
        <RoomBanner status={status} />
        <FullScreenButton />
      </header>
      {phase !== "ended" && <WayIn room={room} isLocked={notice.is_locked} isFull={notice.is_full} />}
      <div class="panel class-stage">
        <div class="stage-head">
          <h3>{phase === "gathering" ? say("pupils", { count }) : say(`show_${shown}`)}</h3>
          {phase !== "gathering" && <p>{say("finishedOf", { finished, total: count })}</p>}
        </div>
        <Standings notice={notice} />
      </div>
      {children && <footer>{children}</footer>}
    </Page>
  );
}

/** @param {{room: import("../room.js").Room, isLocked: boolean, isFull: boolean}} props */
function WayIn({ room: { code, link }, isLocked, isFull }) {
  const words = useWords();
  const [say, sayLive] = [words.from("class"), words.from("live")];
  const address = link.replace(/^https?:\/\//, "").replace(/(index\.html)?#.*/, "#live");
  return (
    <div class={isLocked || isFull ? "panel class-way-in closed" : "panel class-way-in"}>
      <h3>{isLocked ? sayLive("locked") : isFull ? sayLive("full") : say("scan")}</h3>
      <QrCode link={link} label={sayLive("qr")} />
      <p>{say("orType")}</p>
      <p class="address" dir="ltr">
        {address}
      </p>
      <b class="class-code" dir="ltr" translate={false}>
        {spaced(code)}
      </b>
      {link === invitation(code) && isLocalOnly() && <p class="fault">{say("localOnly")}</p>}
    </div>
  );
}

/** A laptop that nobody touches would go to sleep. A page from plain http cannot ask. */
function keepAwake() {
  /** @type {Promise<WakeLockSentinel | undefined> | undefined} */
  let lock;
  const ask = () => {
    lock = navigator.wakeLock?.request("screen").catch(() => undefined);
  };
  const listeners = new Listeners();
  listeners.add(document, "visibilitychange", ask);
  ask();
  return () => {
    listeners.clear();
    lock?.then((held) => held?.release());
  };
}
