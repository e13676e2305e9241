// What lies over the board while the game is paused or over.
import { useContext, useEffect, useRef, useState } from "preact/hooks";
import { withEarnings } from "../../game/wins.js";
import { RACE_VIEWS } from "../../modes/modes.js";
import { lazy, RootContext, useFocus } from "../../ui/hooks.js";
import { Listeners } from "../../ui/listeners.js";

/** @typedef {import("../../shell/app/view.js").ViewProps} Props */

const Paused = lazy(() => import("./paused.jsx"));
const Result = lazy(() => withEarnings(import("../results/result.jsx")), ["results"]);

/** Until the last tiles of the board's fountain are falling. */
const WIN_MS = 1900;

/** @param {Props} props */
export function Card(props) {
  const { view } = props;
  const { status } = view.game.state;
  const Ending = (view.race ? RACE_VIEWS : view.mode).Card ?? Result;
  const hasBegun = view.game.matches > 0;
  // The connection may be gone by the time that they are wanted.
  useEffect(() => {
    if (hasBegun) for (const part of [Paused, Ending]) part.preload?.();
  }, [hasBegun, Ending]);
  const isWinPlaying = useWinPlaying(view);
  if (status === "playing" || status === "stuck" || isWinPlaying) return null;
  return (
    <Frame
      key={status}
      status={status}
      label={view.words.say(status)}
      hasStars={Boolean(view.game.result?.stars)}
    >
      {status === "paused" ? <Paused {...props} /> : <Ending {...props} />}
    </Frame>
  );
}

/** Whether the board is still showing a win that was just made. A tap or a key cuts it short. @param {Props["view"]} view */
function useWinPlaying({ game, board, look }) {
  const root = useContext(RootContext);
  const isWon = game.state.status === "won";
  /** The game that was last seen unfinished. One that is opened already won has nothing to show. */
  const unfinished = useRef(/** @type {typeof board | undefined} */ (undefined));
  const [, redraw] = useState({});
  if (!isWon) unfinished.current = board;
  const isPlaying = isWon && unfinished.current === board && !look.still;
  useEffect(() => {
    if (!isPlaying || !root) return undefined;
    const end = () => {
      unfinished.current = undefined;
      redraw({});
    };
    const listeners = new Listeners();
    for (const type of ["pointerdown", "keydown"]) listeners.add(root, type, end, { capture: true });
    const timer = setTimeout(end, WIN_MS);
    return () => {
      listeners.clear();
      clearTimeout(timer);
    };
  }, [isPlaying]);
  return isPlaying;
}

/** @param {{status: string, label: string, hasStars: boolean, children: import("preact").ComponentChildren}} props */
function Frame({ status, label, hasStars, children }) {
  const card = useRef(/** @type {HTMLElement | null} */ (null));
  useFocus(card);
  return (
    <div class={hasStars ? "cover starred" : "cover"}>
      <section ref={card} class={`card ${status}`} tabIndex={-1} aria-label={label}>
        {children}
      </section>
    </div>
  );
}
