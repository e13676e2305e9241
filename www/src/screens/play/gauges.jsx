// How the game stands: what is left of its goal, and its time.
import { lazy } from "../../ui/hooks.js";
import { Icon } from "../../ui/icons.jsx";
import { clockText } from "../../ui/words/words.js";
import { TilesLeft } from "./tiles-left.jsx";

/** @typedef {{view: import("../../shell/app/view.js").View}} Props */

// An embedded board has no use for these.
const Targets = lazy(() => import("./targets.jsx"));
const TimeBar = lazy(() => import("./time-bar.jsx"));

/** @param {Props} props */
export function Gauges({ view }) {
  const left = view.clock.time_left_ms;
  return (
    <>
      {view.game.goal.type === "clear" ? <TilesLeft view={view} /> : <Targets view={view} />}
      {left === null ? <TimeUsed view={view} /> : <TimeBar view={view} left={left} />}
    </>
  );
}

/** A level with no time limit has no clock in sight either. @param {Props} props */
function TimeUsed({ view: { game, clock, words, context, settings } }) {
  if (game.stars || game.watched || (context.mode === "relaxed" && settings.clock === "off")) return null;
  return (
    <div class="plate time" role="timer" aria-label={words.say("timeUsed")}>
      <Icon name="unfinished" />
      {clockText(clock.elapsed_ms)}
    </div>
  );
}
