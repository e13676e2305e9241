// What lies over the board while the game is paused or over.
import { useEffect, useRef } from "preact/hooks";
import { withEarnings } from "../../game/wins.js";
import { RACE_VIEWS } from "../../modes/modes.js";
import { Button } from "../../ui/buttons.jsx";
import { lazy, useFocus } from "../../ui/hooks.js";

/** @typedef {import("../../shell/app/view.js").ViewProps} Props */

const Result = lazy(() => withEarnings(import("../results/result.jsx")), ["results"]);

/** @param {Props} props */
export function Card(props) {
  const { view } = props;
  const { status } = view.game.state;
  const Ending = (view.race ? RACE_VIEWS : view.mode).Card ?? Result;
  const hasBegun = view.game.matches > 0;
  // The connection may be gone by the end of the game.
  useEffect(() => void (hasBegun && Ending.preload?.()), [hasBegun, Ending]);
  if (status === "playing" || status === "stuck") return null;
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

/** @param {Props} props */
function Paused({ view: { words, game }, actions }) {
  return (
    <>
      <h2>{words.say("paused")}</h2>
      <div class="buttons">
        {game.items && <Button onClick={() => actions.run("restart")}>{words.say("restart")}</Button>}
        <Button class="button primary" onClick={() => actions.run("pause")}>
          {words.say("resume")}
        </Button>
      </div>
    </>
  );
}
