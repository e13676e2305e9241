// Between races: who is here and how they did, the invitation, and the host's choices.
import { useLayoutEffect, useState } from "preact/hooks";
import { isScreenUpright } from "../../game/sessions.js";
import { changeProfile } from "../../game/store/races.js";
import { raceTime } from "../../modes/race/parts.jsx";
import { Panda } from "../../ui/art/mascot/panda.jsx";
import { Button } from "../../ui/buttons.jsx";
import { Icon } from "../../ui/icons.jsx";
import { NameField } from "../../ui/name-field.jsx";
import { Page } from "../../ui/page.jsx";
import { Invitation } from "../invitation.jsx";
import { RoomBanner } from "../status.jsx";
import { Absence, Bubble, Cheers, colourOf, Face, nameOf } from "./players.jsx";
import { Setup } from "./setup.jsx";

/** @typedef {import("./players.jsx").Props} Props */

const LONGEST_NAME = 20;

/** @param {Props & {onAsk(): void}} props */
export function Lounge({ onAsk, ...props }) {
  const { view, party, status, onLeave } = props;
  const { words } = view;
  const say = words.from("friends");
  const { room, shown } = party;
  const isAlone = shown.players.length === 1;
  const invitation = status !== "ended" && (
    <div class="panel">
      <h3>{say("invite")}</h3>
      <Invitation room={room} />
    </div>
  );
  // The host's first job is to invite. After that, all look first at each other.
  const invitesFirst = room.isHost && shown.round === 0;
  return (
    <Page title={words.from("live")("title")} class="lounge" onBack={onLeave}>
      <RoomBanner status={status} />
      <div class="lounge-panels">
        <div>
          {invitesFirst && invitation}
          <Players {...props} />
        </div>
        <div>
          {status !== "ended" && <Setup {...props} />}
          {!invitesFirst && invitation}
          {isAlone && (
            <Button class="button elsewhere" onClick={onAsk}>
              {say("haveCode")}
            </Button>
          )}
        </div>
      </div>
      <div class="lounge-foot">
        {room.isHost && (
          <Button
            class="button primary"
            aria-disabled={!shown.can_start}
            onClick={() => party.start(isScreenUpright())}
          >
            {shown.round > 0 ? words.from("race")("rematch") : words.say("start")}
          </Button>
        )}
      </div>
    </Page>
  );
}

/** After a race they are in the order of their places. @param {Props} props */
function Players(props) {
  const { view, actions, party, status } = props;
  const { words } = view;
  const say = words.from("friends");
  const { players, round, tiles } = party.shown;
  const { me } = party.room;
  const winner = players.find(({ has_won }) => has_won);
  const sayRace = words.from("race");
  const verdict = winner
    ? sayRace(winner.id === me ? "youWin" : "theyWin", { name: nameOf(winner, words) })
    : sayRace("tie");
  useLayoutEffect(() => void (round > 0 && actions.speak(verdict)), [round, verdict]);
  const ranked = [...players].sort(
    (a, b) => (a.place ?? players.length + 1) - (b.place ?? players.length + 1),
  );
  return (
    <div class="panel">
      {round > 0 ? (
        <div class="outcome">
          {winner?.id === me ? <Panda mood="cheer" size={84} /> : winner && <Icon name="records" />}
          <small>{say("round", { round })}</small>
          <h3 class="verdict">{verdict}</h3>
        </div>
      ) : (
        <h3>{say("players")}</h3>
      )}
      <ol class="roster">
        {ranked.map((player) => (
          <li key={player.id} class={player.has_won ? "racer winner" : "racer"} style={colourOf(player)}>
            {round > 0 && <b class="place">{player.place}</b>}
            <Face {...{ player }} size={36} />
            <span class="named">
              <span class="who">{nameOf(player, words)}</span>
              {player.id === me && <small class="mine">{sayRace("you")}</small>}
              <Absence {...{ player }} />
              {round > 0 && <small class="wins">{say("wins", { count: player.wins })}</small>}
            </span>
            {player.place !== null && (
              <strong dir="ltr">
                {player.finish_ms === null ? `${player.done}/${tiles}` : raceTime(player.finish_ms)}
              </strong>
            )}
            <Bubble {...{ player }} />
          </li>
        ))}
      </ol>
      {!party.room.isHost && status === "open" && <p class="host-starts">{say("hostStarts")}</p>}
      {players.length === 1 && <p class="hint">{say("alone")}</p>}
      {players.length > 1 && status !== "ended" && <Cheers party={party} />}
      {status !== "ended" && <Name {...props} />}
    </div>
  );
}

/** @param {Props} props */
function Name({ view, actions, party }) {
  const [name, setName] = useState(party.shown.players.find(({ id }) => id === party.room.me)?.name ?? "");
  /** @param {string} typed */
  const rename = (typed) => {
    setName(typed);
    party.act((rules) => rules.set_name(typed));
    actions.perform(({ store }) => changeProfile(store.items, { name: typed }));
  };
  return (
    <NameField
      label={view.words.from("race")("yourName")}
      longest={LONGEST_NAME}
      name={name}
      onChange={rename}
    />
  );
}
