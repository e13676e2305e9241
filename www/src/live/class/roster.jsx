// How each pupil is getting on. The teacher's screen may be the projector, so names and scores wait to be asked for.
import { useMemo, useState } from "preact/hooks";
import { LONGEST_NAME } from "../../modes/pairs/hand-in.js";
import { linkTo } from "../../shell/links.js";
import { Button } from "../../ui/buttons.jsx";
import { Dialog } from "../../ui/dialog.jsx";
import { useStyles, useWords } from "../../ui/hooks.js";
import { CopyField } from "../../ui/take-away.jsx";
import { Avatar } from "./avatar.jsx";
import { nicknameText } from "./nicknames.js";
import styles from "./roster.css";
import { percent } from "./standings.jsx";

/** @typedef {import("../../engine/live.js").ClassLine} Line */
/** @typedef {(order: import("../../engine/live.js").ClassOrder) => void} OnOrder */

const CONDITIONS = /** @type {const} */ (["stuck", "away", "joined", "playing", "finished", "removed"]);

/** @param {{room: import("../room.js").Room, roster: Line[], isFull: boolean, onOrder: OnOrder, onClose(): void}} props */
export function Roster({ room, roster, isFull, onOrder, onClose }) {
  useStyles(styles);
  const words = useWords();
  const say = words.from("class");
  const [showsNames, setShowsNames] = useState(false);
  const [wanted, setWanted] = useState(/** @type {Line["condition"] | "all"} */ ("all"));
  /** @param {typeof wanted} name */
  const linesOf = (name) => roster.filter(({ condition }) => name === "all" || condition === name);
  const filters = /** @type {const} */ (["all", ...CONDITIONS]).filter(
    (name) => name === "all" || name === wanted || linesOf(name).length > 0,
  );
  const projector = linkTo(Object.entries({ live: room.code, projector: "1", lang: words.tag }));
  return (
    <Dialog title={say("roster")} class="class-roster" onClose={onClose}>
      <div class="privacy">
        <label>
          <input type="checkbox" checked={showsNames} onChange={() => setShowsNames(!showsNames)} />
          {say("showNames")}
        </label>
        <a href={projector} target="_blank" rel="noopener">
          {say("ownWindow")}
        </a>
      </div>
      <div class="filters">
        {filters.map((name) => (
          <Button key={name} class="chip" aria-pressed={name === wanted} onClick={() => setWanted(name)}>
            {say(`is_${name}`)} <b>{linesOf(name).length}</b>
          </Button>
        ))}
      </div>
      <ul>
        {linesOf(wanted).map((line) => (
          <Row key={line.nickname} {...{ line, showsNames, isFull, onOrder }} />
        ))}
      </ul>
      <CopyField label={words.from("live")("link")} text={room.link} rows={1} shared={{ url: room.link }} />
    </Dialog>
  );
}

/** Of 200 rows, few change at a time. @param {{line: Line, showsNames: boolean, isFull: boolean, onOrder: OnOrder}} props */
function Row({ line: { nickname, name, condition, score }, showsNames, isFull, onOrder }) {
  const words = useWords();
  // The rules trim a name, which would take each space away as it is typed.
  const [typed, setTyped] = useState(/** @type {string | undefined} */ (undefined));
  return useMemo(() => {
    const say = words.from("class");
    const [alias, isRemoved] = [nicknameText(words, nickname), condition === "removed"];
    /** @param {{currentTarget: HTMLInputElement}} event */
    const rename = ({ currentTarget: { value } }) => {
      setTyped(value);
      onOrder({ rename: [nickname, value] });
    };
    return (
      <li data-condition={condition} aria-label={alias}>
        <Avatar nickname={nickname} />
        <div class="who">
          <b>{alias}</b>
          {showsNames && (
            <input
              dir="auto"
              autocomplete="off"
              maxLength={LONGEST_NAME}
              aria-label={say("nameOf", { nickname: alias })}
              placeholder={say("noName")}
              value={typed ?? name}
              onInput={rename}
              onBlur={() => setTyped(undefined)}
            />
          )}
        </div>
        <div class="how">
          {showsNames && <span class="share">{percent(words, score)}</span>}
          <span class="tag">{say(`is_${condition}`)}</span>
        </div>
        <Button
          class="chip"
          disabled={isRemoved && isFull}
          onClick={() => onOrder(isRemoved ? { letBack: nickname } : { remove: nickname })}
        >
          {say(isRemoved ? "letBack" : "remove")}
        </Button>
      </li>
    );
  }, [words, nickname, name, condition, score, showsNames, isFull, typed]);
}
