// What a pupil sees: the way in, their nickname while the class gathers, the game, and the end.
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { LONGEST_NAME } from "../../modes/pairs/hand-in.js";
import { keepPupilName, pupilName } from "../../modes/pairs/name.js";
import { Panda } from "../../ui/art/mascot/panda.jsx";
import { Button } from "../../ui/buttons.jsx";
import { useStyles, useWords } from "../../ui/hooks.js";
import { NameField } from "../../ui/name-field.jsx";
import { Page } from "../../ui/page.jsx";
import { useElement } from "../place.js";
import { RoomBanner, RoomStatus, useRoom } from "../status.jsx";
import { useActivity } from "./activity.js";
import { Avatar } from "./avatar.jsx";
import { ClassGame } from "./game.js";
import { nicknameText } from "./nicknames.js";
import styles from "./pupil.css";
import { PupilSide } from "./pupil-side.js";
import { percent, TEAMS } from "./standings.jsx";
import { useSide } from "./use-side.js";

/** @typedef {import("../../engine/live.js").ClassDesk} Desk */

/** @param {import("../screen.jsx").RoomProps} props */
export function PupilScreen({ view: { words }, actions, room }) {
  useStyles(styles);
  const say = words.from("class");
  const side = useSide((onChange) => new PupilSide(room, onChange));
  const activity = useActivity(room);
  const status = useRoom(room);
  const [playsOn, setPlaysOn] = useState(false);
  const { desk, outcome } = side;
  const { admission, nickname } = desk;
  const hasEnded = desk.phase === "ended";
  const isCutOff = status !== "open";
  const title = activity?.get("assignment") || words.say("title");

  if (admission === "removed") return <RoomStatus status={admission} onBack={actions.back} />;
  if (hasEnded && (!outcome || nickname === null)) return <RoomStatus status="ended" onBack={actions.back} />;
  if (admission === "locked" || admission === "full")
    return <RoomStatus status={admission} onBack={actions.back} />;
  if (!outcome) return <JoinForm {...{ title, status, actions }} onJoin={(name) => side.join(name)} />;
  if (nickname === null) return <RoomStatus status={status} onBack={actions.back} />;

  const isUndelivered = outcome.is_finished && !desk.is_delivered && isCutOff;
  const unsent = activity?.has("activity") ? "sendCode" : "showTeacher";
  const delivery = say(desk.is_delivered ? "delivered" : isCutOff ? unsent : "sending");
  if (hasEnded && !playsOn && !isUndelivered)
    return (
      <Card title={title} desk={desk} nickname={nickname}>
        <div role="status">
          <h3>{words.from("live")("ended")}</h3>
          <p class="own-score">{percent(words, outcome.score)}</p>
          {(desk.is_delivered || !isCutOff) && <p>{delivery}</p>}
        </div>
        <div class="buttons">
          <Button onClick={actions.back}>{words.say("back")}</Button>
          {activity && (
            <Button class="button primary" onClick={() => setPlaysOn(true)}>
              {say(outcome.is_finished ? "seeResult" : "playOn")}
            </Button>
          )}
        </div>
      </Card>
    );
  if (!activity || (desk.phase === "gathering" && !side.begunAt))
    return (
      <Card title={title} desk={desk} nickname={nickname}>
        <p role="status">{desk.phase === "gathering" ? say("waitForStart") : words.say("loading")}</p>
        <RoomBanner status={status} />
        {activity && isCutOff && status !== "connecting" && (
          <Button onClick={() => side.begin()}>{say("startAlone")}</Button>
        )}
      </Card>
    );
  return (
    <div class="class-pupil">
      <header class={outcome.is_finished ? "done" : undefined}>
        <Avatar nickname={nickname} />
        <b>{nicknameText(words, nickname)}</b>
        {(outcome.is_finished || !isCutOff) && <Badge desk={desk} />}
        {outcome.is_finished ? (
          <p role="status" class={isUndelivered ? "delivery unsent" : "delivery"}>
            {delivery}
          </p>
        ) : (
          <RoomBanner status={hasEnded ? "ended" : status} />
        )}
      </header>
      <Game {...{ activity, side }} isGraded={!isUndelivered} />
    </div>
  );
}

/**
 * @param {{title: string, status: import("../room.js").Status, actions: import("../../shell/app/view.js").Actions,
 *   onJoin(name: string): void}} props
 */
function JoinForm({ title, status, actions, onJoin }) {
  const words = useWords();
  const [name, setName] = useState(() => actions.perform(pupilName));
  const join = () => {
    actions.perform(keepPupilName, name);
    onJoin(name);
  };
  /** @param {KeyboardEvent} event */
  const joinByKey = (event) => event.key === "Enter" && !event.isComposing && join();
  return (
    <Page title={title} class="class-card">
      <div class="panel">
        <Panda mood="glad" size={104} />
        <h2 dir="auto">{title}</h2>
        {/* biome-ignore lint/a11y/noStaticElementInteractions: the button below does the same */}
        <div class="own-name" onKeyDown={joinByKey}>
          <NameField
            label={words.from("class")("yourName")}
            longest={LONGEST_NAME}
            name={name}
            onChange={setName}
          />
        </div>
        <Button class="button primary join" onClick={join}>
          {words.from("live")("join")}
        </Button>
        <RoomBanner status={status} />
      </div>
    </Page>
  );
}

/** @param {{title: string, desk: Desk, nickname: number, children: import("preact").ComponentChildren}} props */
function Card({ title, desk, nickname, children }) {
  const words = useWords();
  return (
    <Page title={title} class="class-card">
      <div class="panel">
        <p dir="auto">{title}</p>
        <Avatar nickname={nickname} pixels={384} />
        <h2>{nicknameText(words, nickname)}</h2>
        <Badge desk={desk} />
        {children}
      </div>
    </Page>
  );
}

/** Their team, or their place while it is on the projector. @param {{desk: Desk}} props */
function Badge({ desk: { team, place } }) {
  const say = useWords().from("class");
  const name = team === null ? undefined : TEAMS[team];
  if (name) return <span class={`class-badge team-${name}`}>{say(`team_${name}`)}</span>;
  return place === null ? null : <span class="class-badge place">{say("place", { place })}</span>;
}

/** @param {{activity: URLSearchParams, side: PupilSide, isGraded: boolean}} props */
function Game({ activity, side, isGraded }) {
  const { tag } = useWords();
  const page = useElement();
  const frame = useRef(/** @type {HTMLDivElement | null} */ (null));
  const [game] = useState(() => new ClassGame(page, activity, side));
  useLayoutEffect(() => game.element.setAttribute("lang", tag), [tag]);
  useLayoutEffect(() => {
    const { element } = game;
    side.begin();
    frame.current?.append(element);
    element.ready.then(
      () => element.shadowRoot?.activeElement || element.focus({ preventScroll: true }),
      () => {},
    );
  }, []);
  useLayoutEffect(() => game.setGraded(isGraded), [isGraded]);
  return <div class="class-game" ref={frame} />;
}
