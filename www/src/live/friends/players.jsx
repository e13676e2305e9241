// How a player is shown: their name, their face, and their cheers.
import { useEffect, useRef, useState } from "preact/hooks";
import { Portrait } from "../../modes/race/parts.jsx";
import { nameOf as rivalName } from "../../modes/race/rival.js";
import { Button } from "../../ui/buttons.jsx";
import { useWords } from "../../ui/hooks.js";

/** @typedef {import("../../engine/live.js").ShownFriend} Player */

/**
 * @typedef {object} PartyProps
 * @property {import("./party.js").Party} party
 * @property {import("../room.js").Status} status
 * @property {() => void} onLeave
 */

/** @typedef {import("../../shell/app/view.js").ViewProps & PartyProps} Props */

/** In the order of their numbers. */
const CHEERS = /** @type {const} */ (["wellPlayed", "wow", "soClose", "again"]);
const CHEER_MS = 3000;
/** Hues that are told apart in either theme. */
const HUES = [215, 4, 140, 280, 30, 185];

/**
 * @param {Player} player
 * @param {import("../../ui/words/words.js").Words} words
 */
export function nameOf({ name, number, rung }, words) {
  if (rung !== null) return rivalName({ kind: "computer", rung }, words);
  return name
    ? rivalName({ kind: "friend", name }, words)
    : words.from("friends")("player", { number: number + 1 });
}

/** The style of an element of class `racer`, which is then in their colour. @param {Player} player */
export const colourOf = ({ number }) => ({ "--tint": HUES[number % HUES.length] });

/** @param {{player: Player, size: number}} props */
export const Face = ({ player: { rung }, size }) => (
  <Portrait rival={rung === null ? undefined : { kind: "computer", rung }} size={size} />
);

/** Why they are not playing, if they are not. @param {{player: Player}} props */
export function Absence({ player: { has_left, is_away } }) {
  const say = useWords().from("friends");
  return has_left || is_away ? <small class="absence">{say(has_left ? "left" : "away")}</small> : null;
}

/** Their latest cheer, for a moment. @param {{player: Player}} props */
export function Bubble({ player }) {
  const words = useWords();
  const [count, which] = player.cheer;
  const first = useRef(count);
  const [isShown, setShown] = useState(false);
  useEffect(() => {
    setShown(count !== first.current);
    const timer = setTimeout(() => setShown(false), CHEER_MS);
    return () => clearTimeout(timer);
  }, [count]);
  return (
    <span class="bubble" role="status" aria-label={nameOf(player, words)}>
      {isShown && <b key={count}>{words.from("friends")(CHEERS[which])}</b>}
    </span>
  );
}

/** @param {Pick<Props, "party">} props */
export function Cheers({ party }) {
  const say = useWords().from("friends");
  return (
    // biome-ignore lint/a11y/useSemanticElements: the cheers are no form
    <div class="cheers" role="group" aria-label={say("cheers")}>
      {CHEERS.map((cheer, which) => (
        <Button key={cheer} class="chip" onClick={() => party.act((rules) => rules.cheer(which))}>
          {say(cheer)}
        </Button>
      ))}
    </div>
  );
}
