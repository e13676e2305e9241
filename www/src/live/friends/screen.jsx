// A room of friends: the lounge between races, and the arena during one.
import { useEffect, useLayoutEffect, useReducer, useState } from "preact/hooks";
import { isLinkSlot } from "../../game/store/games.js";
import { profileIn } from "../../game/store/races.js";
import shared from "../../modes/race/race.css";
import { Button } from "../../ui/buttons.jsx";
import { Dialog } from "../../ui/dialog.jsx";
import { useStyles } from "../../ui/hooks.js";
import { inertIf } from "../../ui/keyboard.js";
import { useElement } from "../place.js";
import { RoomStatus, useRoom } from "../status.jsx";
import { Arena } from "./arena.jsx";
import styles from "./friends.css";
import { Lounge } from "./lounge.jsx";
import { Party } from "./party.js";

/** The last match is seen, and whoever is still tapping presses nothing. */
const SETTLE_MS = 1100;

/** @param {import("../screen.jsx").RoomProps} props */
export default function FriendsScreen({ room, onAsk, view, actions }) {
  useStyles(shared);
  useStyles(styles);
  const say = view.words.from("friends");
  const status = useRoom(room);
  const party = useParty(room, { view, actions });
  const { phase, round, players } = party.shown;
  const [settled, settle] = useState(phase === "result" ? round : 0);
  useEffect(() => {
    const timer = phase === "result" ? setTimeout(() => settle(round), SETTLE_MS) : 0;
    return () => clearTimeout(timer);
  }, [phase, round]);
  const [asked, ask] = useState(/** @type {"giveUp" | "endRoom" | undefined} */ (undefined));
  useLayoutEffect(() => ask(undefined), [phase]);

  const leave = () => {
    if (room.isHost) room.end();
    actions.back();
  };
  const hasGuests = players.some(({ id, rung, has_left }) => id !== room.me && rung === null && !has_left);
  const onLeave = () => (room.isHost && hasGuests ? ask("endRoom") : leave());
  if (phase === "joining" || phase === "full" || (phase === "lobby" && status === "ended"))
    return (
      <RoomStatus status={status === "open" && phase === "full" ? phase : status} onBack={actions.back} />
    );

  const props = { view, actions, party, status, onLeave };
  const isBetween = phase === "lobby" || (phase === "result" && (settled === round || !party.own));
  return (
    <>
      <div class="friends" {...inertIf(Boolean(asked))}>
        {isBetween ? (
          <Lounge {...props} onAsk={() => [room.end(), onAsk()]} />
        ) : (
          <Arena key={round} {...props} onGiveUp={() => ask("giveUp")} />
        )}
      </div>
      {asked && (
        <Dialog title={say(`${asked}Question`)} onClose={() => ask(undefined)}>
          <div class="buttons">
            <Button onClick={() => ask(undefined)}>{view.words.say("back")}</Button>
            <Button
              class="button primary"
              onClick={asked === "endRoom" ? leave : () => party.act((rules) => rules.give_up())}
            >
              {say(asked)}
            </Button>
          </div>
        </Dialog>
      )}
    </>
  );
}

/**
 * While it lasts, the player's game in it is the element's `game`.
 * @param {import("../room.js").Room} room
 * @param {import("../../shell/app/view.js").ViewProps} props
 */
function useParty(room, { view, actions }) {
  const [, redraw] = useReducer((count) => count + 1, 0);
  const { link } = useElement()._page;
  const [party] = useState(() => {
    const { slot, options } = view.context;
    const linked =
      link.has("room") && isLinkSlot(slot) && options
        ? { puzzle: view.write("puzzle"), options: options.board === undefined ? options : undefined }
        : undefined;
    const { name } = actions.perform(({ store }) => profileIn(store.items));
    return Object.assign(new Party(room, name, linked), { onChange: () => redraw(undefined) });
  });
  useLayoutEffect(() => {
    actions.perform((controller) => Object.assign(controller, { standIn: party }));
    return () => {
      actions.perform((controller) => Object.assign(controller, { standIn: undefined }));
      party.close();
    };
  }, []);
  return party;
}
