// A match on screen: a half for each player, and the bar between them.
import { useLayoutEffect, useReducer, useRef, useState } from "preact/hooks";
import { IconButton } from "../../../ui/buttons.jsx";
import { useFocus } from "../../../ui/hooks.js";
import { Listeners } from "../../../ui/listeners.js";
import { useArt } from "../art.js";
import { Half, verdictOf } from "./half.jsx";
import { KEYS, pressKey } from "./keys.js";
import { Match } from "./match.js";

/**
 * @param {import("../../../shell/app/view.js").ViewProps & {host: HTMLElement, deal: import("./deals.js").Dealer, isFacing: boolean,
 *   left?: import("./match.js").MatchRecord, onMove: Match["onMove"], onLeave(): void,
 *   textSwitch: import("preact").ComponentChildren}} props
 */
export function Arena({ view, actions, host, deal, isFacing, left, onMove, onLeave, textSwitch }) {
  const { words } = view;
  const say = words.from("duel");
  const [, redraw] = useReducer((count) => count + 1, 0);
  const [duel] = useState(() =>
    Object.assign(new Match(deal, left), { onMove, onChange: () => redraw(undefined) }),
  );
  const { look, names } = useArt(view, duel.seats[0].snapshot.board_hash);
  const arena = useRef(/** @type {HTMLElement | null} */ (null));
  useFocus(arena, true);
  useLayoutEffect(() => {
    const listeners = new Listeners();
    listeners.add(document, "visibilitychange", () => document.hidden && duel.tellReferee("pause"));
    return () => {
      listeners.clear();
      duel.close();
    };
  }, []);
  useLayoutEffect(() => {
    const said = {
      counting: say("round", { round: duel.state.winners.length + 1 }),
      playing: say("go"),
      paused: words.say("paused"),
      settling: verdictOf(duel, words),
      over: "",
    }[duel.state.phase];
    if (said) actions.speak(said);
    // Space and Enter are the players' own, so no button may keep the focus.
    if (duel.state.phase === "counting") arena.current?.focus({ preventScroll: true });
  }, [duel.state.phase]);

  const togglePause = () =>
    duel.state.phase === "paused" ? duel.tellReferee("resume") : duel.tellReferee("pause");
  /** @param {KeyboardEvent} event */
  const onKeyDown = (event) => {
    const key = KEYS[event.code];
    const pressesButton = key && !key.step && /** @type {Element} */ (event.target).matches("button");
    if (event.ctrlKey || event.metaKey || event.altKey || pressesButton) return;
    if (key) pressKey(duel, key, event.repeat);
    else if (event.code === "KeyP" || event.code === "Escape") event.repeat || togglePause();
    else return;
    event.preventDefault();
    event.stopPropagation();
    // A cell that was clicked would show a third cursor.
    if (key) arena.current?.focus({ preventScroll: true });
    const { cursor } = duel.seats[key?.seat] ?? {};
    if (!key?.step || !cursor) return;
    // The cell's own label never gives a picture's answer away.
    const rows = arena.current?.querySelectorAll("[role=grid]")[key.seat].querySelectorAll("[role=row]");
    const label = rows?.[cursor[0]].children[cursor[1]].getAttribute("aria-label");
    actions.speak(`${say(key.seat ? "player1" : "player0")}: ${label}`);
  };

  // Face to face, the players sit at the short ends, however the screen has turned.
  const { offsetWidth: width, offsetHeight: height } = host;
  const isTurned = isFacing && width > height;
  const layout = isFacing ? "facing" : width > height ? "beside" : "stacked";
  const isPaused = duel.state.phase === "paused";
  return (
    <section
      ref={arena}
      // Each player's keys are on their side of the keyboard.
      dir="ltr"
      class={`duel ${layout}${isTurned ? " turned" : ""}`}
      style={isTurned ? { width: `${height}px`, height: `${width}px` } : undefined}
      tabIndex={-1}
      aria-label={words.say("duel")}
      data-phase={duel.state.phase}
      onKeyDownCapture={onKeyDown}
    >
      {[0, 1].map((index) => (
        <Half
          key={index}
          {...{ words, names, look, duel, index, textSwitch }}
          quarterTurns={(isFacing ? 2 * index : 0) + (isTurned ? 1 : 0)}
        />
      ))}
      <div class="referee">
        <IconButton
          label={words.say(isPaused ? "resume" : "pause")}
          icon={isPaused ? "resume" : "pause"}
          enabled={duel.state.phase !== "settling" && duel.state.phase !== "over"}
          onClick={togglePause}
        />
        {/* A stray hand only pauses a round. A match that is left is stored. */}
        <IconButton
          label={say("leave")}
          icon="close"
          onClick={() => (duel.state.phase === "playing" ? duel.tellReferee("pause") : onLeave())}
        />
      </div>
    </section>
  );
}
