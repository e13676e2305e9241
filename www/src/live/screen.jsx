// The screen of any live room. It opens or joins one, and then shows the screen of its kind.
import { useLayoutEffect, useState } from "preact/hooks";
import { lazy } from "../ui/hooks.js";
import { Wait } from "../ui/wait.jsx";
import { readCode } from "./code.js";
import { Entrance } from "./entrance.jsx";
import { useElement, usePlace } from "./place.js";
import { hostRoom, joinRoom } from "./room.js";
import { RoomStatus, useRoom } from "./status.jsx";

/** @typedef {import("./room.js").Room} Room */
/** `onAsk` leaves the room, to type another's code. @typedef {import("../shell/app/view.js").ViewProps & {room: Room, onAsk(): void}} RoomProps */

/** @type {Record<string, import("preact").FunctionComponent<RoomProps>>} */
const KINDS = {
  friends: lazy(() => import("./friends/screen.jsx"), ["friends", "live", "race", "take-away"]),
  class: lazy(() => import("./class/screen.jsx"), ["class", "live", "pairs", "take-away"]),
};

/** A chat message may have run its next words into the link. @param {string} linked */
const codeIn = (linked) => readCode(linked) ?? readCode(`#live=${linked}`);

/**
 * With nothing to `open` a room, it follows the page's link, unless it `hosts` one for friends.
 * @param {import("../shell/app/view.js").ViewProps & {open?(place: import("./room.js").Place): Promise<Room>, hosts?: boolean}} props
 */
export default function RoomScreen({ open, hosts, ...props }) {
  const { view, actions } = props;
  const place = usePlace(actions);
  const { link } = useElement()._page;
  const [linked] = useState(hosts ? null : link.get("live"));
  const host = () => hostRoom(place, "friends");
  /** @param {string} code */
  const joining = (code) => ({ open: () => joinRoom(place, code) });
  const [wanted, want] = useState(() => {
    if (open) return { open: () => open(place) };
    // A host who strayed from their room finds it as they left it.
    const { hostedCode } = place.seats;
    if (linked === null) return hosts && hostedCode ? joining(hostedCode) : { open: host };
    const code = codeIn(linked);
    return code ? joining(code) : undefined;
  });
  const [opened, setOpened] = useState(/** @type {{room?: Room, hasFailed?: boolean}} */ ({}));
  const { room, hasFailed } = opened;
  const status = useRoom(room);
  const ask = () => want(undefined);

  useLayoutEffect(() => {
    const opening = wanted?.open();
    setOpened({});
    opening?.then(
      (room) => setOpened({ room }),
      () => setOpened({ hasFailed: true }),
    );
    return () =>
      void opening?.then(
        (room) => room.outlivesScreen || room.close(),
        () => {},
      );
  }, [wanted]);

  if (!wanted)
    return (
      <Entrance
        typed={linked && !codeIn(linked) ? linked : undefined}
        onHost={() => want({ open: host })}
        onJoin={(code) => want(joining(code))}
        onBack={actions.back}
      />
    );
  if (hasFailed)
    return (
      <div class="wait-cover">
        <Wait words={view.words} onRetry={() => want({ ...wanted })} onCancel={actions.back} />
      </div>
    );
  // A new room is of no use until it has a broker. One that is come back to goes on without.
  const isUnderWay = room?.kept !== undefined && status !== "noBroker";
  const Kind = room?.kind && (room.wasOpen || isUnderWay) && KINDS[room.kind];
  if (room && Kind) return <Kind key={room.code} {...props} room={room} onAsk={ask} />;
  return <RoomStatus status={status} onBack={status === "missing" ? ask : actions.back} />;
}
