// A race on screen: the player's own board, and each rival's beside it.
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { useArt } from "../../modes/race/art.js";
import { raceTime, Track } from "../../modes/race/parts.jsx";
import { Thumbnail } from "../../modes/race/thumbnail.jsx";
import { announcementOf } from "../../shell/app/announcements.js";
import { Board } from "../../ui/board/board.jsx";
import { IconButton } from "../../ui/buttons.jsx";
import { useFocus, useStyles } from "../../ui/hooks.js";
import { useSound } from "../../ui/sound/use-sound.js";
import { clockText } from "../../ui/words/words.js";
import { RoomBanner } from "../status.jsx";
import styles from "./arena.css";
import { Absence, Bubble, Cheers, colourOf, Face, nameOf } from "./players.jsx";

/** @typedef {import("./players.jsx").Props} Props */
/** @typedef {import("./players.jsx").Player} Player */

const REMARK_MS = 3000;

/** @param {Props & {onGiveUp(): void}} props */
export function Arena({ onGiveUp, ...props }) {
  useStyles(styles);
  const { view, party, status, onLeave } = props;
  const { words } = view;
  const say = words.from("friends");
  const { own, room, mirrors } = party;
  const { phase, players, tiles, clock_s, last_call_s } = party.shown;
  const me = /** @type {Player} */ (players.find(({ id }) => id === room.me));
  const rivals = players.filter((player) => player !== me && player.place !== null);
  const { look, names } = useArt(view, party.shown.board_hash);
  const remark = useRemarks(props, me, names);
  const arena = useRef(/** @type {HTMLElement | null} */ (null));
  useFocus(arena, true);
  /** @param {KeyboardEvent & {currentTarget: HTMLElement}} event */
  const enterGrid = (event) => {
    if (event.target !== event.currentTarget || !/^Arrow|^Enter$|^ $/.test(event.key)) return;
    event.preventDefault();
    event.currentTarget.querySelector(/** @type {"div"} */ ("[role=gridcell][tabindex='0']"))?.focus();
  };

  const isPlaying = phase === "playing";
  const cover = !isPlaying && (
    <div class="cover">
      <Call {...props} me={me} />
    </div>
  );
  return (
    <section
      ref={arena}
      class={`arena${rivals.length <= 2 ? " few" : ""}${rivals.length >= 4 ? " crowded" : ""}`}
      tabIndex={-1}
      aria-label={words.say("race")}
      data-phase={phase}
      onKeyDown={enterGrid}
    >
      <div class="arena-bar racer" style={colourOf(me)}>
        <IconButton
          label={say(isPlaying ? "giveUp" : "leave")}
          icon="close"
          onClick={isPlaying ? onGiveUp : onLeave}
        />
        <div class="arena-lane">
          <Face player={me} size={28} />
          {own && <Progress player={me} tiles={tiles} label={words.from("race")("you")} />}
          <b class="arena-clock" role="timer" aria-label={words.say("time")}>
            {phase !== "result" && me.finish_ms === null && clockText(1000 * clock_s)}
          </b>
          <Bubble player={me} />
        </div>
      </div>
      <div class="arena-rivals">
        {rivals.map((player) => {
          const name = nameOf(player, words);
          const { drawable, snapshot } = /** @type {import("./mirror.js").Mirror} */ (mirrors.get(player.id))
            .game;
          return (
            <div key={player.id} class="arena-rival racer" style={colourOf(player)}>
              <span class="named">
                <Face player={player} size={18} />
                <span class="who">{name}</span>
              </span>
              <Thumbnail
                view={{ look: { ...look, still: true }, game: snapshot }}
                game={drawable}
                hasFinished={player.finish_ms !== null}
                label={words.from("race")("boardOf", { name })}
              />
              <Progress player={player} tiles={tiles} label={name} />
              <Absence player={player} />
              <Bubble player={player} />
            </div>
          );
        })}
      </div>
      <div class="arena-notice">
        {isPlaying && last_call_s !== null ? (
          <p class="arena-remark last-call">{say("lastCall", { count: last_call_s })}</p>
        ) : (
          remark && <p class="arena-remark">{remark}</p>
        )}
        <RoomBanner status={status} />
      </div>
      {own ? (
        <Board
          {...{ names, look }}
          game={own.drawable}
          state={own.snapshot.state}
          keepsView
          onPick={(cell) => party.dispatch({ type: "pick", cell })}
        >
          {cover}
        </Board>
      ) : (
        <div class="board">{cover}</div>
      )}
    </section>
  );
}

/** @param {{player: Player, tiles: number, label: string}} props */
function Progress({ player: { done, finish_ms }, tiles, label }) {
  return (
    <span class="arena-progress">
      <Track side={{ done, total: tiles }} label={label} />
      <small dir="ltr">{finish_ms === null ? `${done}/${tiles}` : raceTime(finish_ms)}</small>
    </span>
  );
}

/** What lies over a board that is not in play. @param {Props & {me: Player}} props */
function Call({ view: { words }, party, status, me }) {
  const say = words.from("friends");
  const { phase, round, count } = party.shown;
  if (phase === "counting")
    return (
      <div class="arena-call">
        <p>{say("round", { round })}</p>
        <b key={count} class="arena-count">
          {count}
        </b>
      </div>
    );
  const time = me.finish_ms !== null && raceTime(me.finish_ms);
  return (
    <div class="arena-call ended">
      <h2>{time ? words.from("race")("youFinishedIn", { time }) : say(party.own ? "over" : "nextTime")}</h2>
      {phase === "waiting" && status !== "ended" && (
        <p>{say(status === "open" ? "othersPlaying" : "resultLater")}</p>
      )}
      {phase === "waiting" && status === "open" && <Cheers party={party} />}
    </div>
  );
}

/**
 * Sounds and speaks what happens, and gives a passing line about it.
 * @param {Props} props
 * @param {Player} me
 * @param {import("../../ui/board/names.js").Names} names
 */
function useRemarks({ view, actions, party }, me, names) {
  const { words } = view;
  const say = words.from("friends");
  const { phase, count, players, last_call_s } = party.shown;
  const play = useSound();
  const [remark, setRemark] = useState(/** @type {{text: string} | null} */ (null));
  useEffect(() => {
    const timer = remark ? setTimeout(() => setRemark(null), REMARK_MS) : 0;
    return () => clearTimeout(timer);
  }, [remark]);
  useLayoutEffect(() => {
    party.onEffects = (effects) => {
      play(effects);
      for (const effect of effects) {
        const game = party.own?.snapshot ?? view.game;
        const { shown, spoken } = announcementOf(effect, { game, words, names });
        if (shown) setRemark(shown);
        if (spoken) actions.speak(spoken);
      }
    };
  });
  useLayoutEffect(() => {
    if (phase !== "counting" && phase !== "playing") return;
    play(count ? "tick" : "lastTick");
    actions.speak(count ? String(count) : say("go"));
  }, [phase, count]);
  const isLastCall = phase === "playing" && last_call_s !== null;
  useLayoutEffect(
    () => void (isLastCall && actions.speak(say("lastCall", { count: last_call_s }))),
    [isLastCall],
  );
  useLayoutEffect(() => void (isLastCall && play("tick")), [last_call_s]);

  const firstIce = useRef(me.ice);
  useLayoutEffect(() => {
    const rival = players.find(({ number }) => number === me.hit_by);
    if (me.ice === firstIce.current || !rival) return;
    const text = say("frozenBy", { name: nameOf(rival, words) });
    setRemark({ text });
    actions.speak(text);
    play("freeze");
  }, [me.ice]);
  return remark?.text;
}
