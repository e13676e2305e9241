// The figures above the board, and how the game stands: its stars, its goal and its combo.
import { catalogue } from "../../engine/engine.js";
import { Tool } from "../../ui/buttons.jsx";
import { Icon, Stars } from "../../ui/icons.jsx";
import { clockText } from "../../ui/words/words.js";

/** @typedef {import("../../shell/app/view.js").View} View */

const LOW_TIME_MS = 10_000;

/** @param {import("../../shell/app/view.js").ViewProps} props */
export function TopBar({ view, actions }) {
  const { game, clock, words } = view;
  const isUrgent = clock.time_left_ms !== null && clock.time_left_ms < LOW_TIME_MS && !game.result;
  /** @param {"home" | "newGame" | "menu"} name */
  const opener = (name) => (
    <Tool class={`opener ${name}`} icon={name} text={words.say(name)} onClick={() => actions.show(name)} />
  );
  return (
    <div class="top" data-clock={clock.freeze_left_ms > 0 ? "frozen" : isUrgent ? "urgent" : undefined}>
      {!view.isConfined && opener("home")}
      <Figures view={view} />
      {!view.isConfined && opener("newGame")}
      {opener("menu")}
      <div class="gauges">
        <StarGoal view={view} />
        <Goal view={view} />
        <Combo view={view} />
      </div>
    </div>
  );
}

/** @param {{view: View}} props */
function Figures({ view: { game, clock, words, context, settings } }) {
  const left = clock.time_left_ms;
  const showsTimeUsed = context.mode === "relaxed" ? settings.clock === "on" : context.mode !== "guided";
  /** @param {string} name @param {import("../../ui/words/words.js").Phrase} label @param {string | number} value */
  const figure = (name, label, value) => (
    <div class={name}>
      <dt>{words.say(label)}</dt>
      <dd>{value}</dd>
    </div>
  );
  return (
    <dl class="figures">
      {left !== null && figure("time", "timeLeft", clockText(left + 999))}
      {left === null && showsTimeUsed && figure("time", "timeUsed", clockText(clock.elapsed_ms))}
      {figure("score", "score", game.state.score)}
      {figure("left", "left", game.state.remaining)}
    </dl>
  );
}

/** The stars that a win would earn, and how long that holds. @param {{view: View}} props */
function StarGoal({ view: { game, clock, words } }) {
  if (!game.stars) return null;
  const count = game.result?.stars ?? clock.stars_in_reach ?? 0;
  const limit = game.result ? undefined : game.stars.seconds[count - 2];
  const left = limit === undefined ? "" : clockText(1000 * limit + 999 - clock.elapsed_ms);
  return (
    <span class="star-goal">
      <Stars count={count} label={words.say("stars", { stars: count })} />
      {left && game.goal.type === "clear" ? words.say("forMore", { count: left }) : left}
    </span>
  );
}

/** @param {{view: View}} props */
function Goal({ view: { game, words } }) {
  const { type, done, total } = game.goal;
  return (
    <>
      {type !== "clear" && <span>{words.say(`goal_${type}`, { done, total })}</span>}
      <div class="meter" style={{ "--share": (done / total || 0).toFixed(3) }} />
    </>
  );
}

/** It drains as the time to carry the combo on runs out. @param {{view: View}} props */
function Combo({ view: { game, clock, words } }) {
  const { combo, combo_left_ms: left, running } = clock;
  const isOn = combo > 0 && left > 0 && running;
  const next = game.items?.next;
  const timing = isOn && {
    "--whole": `${catalogue().combo_window_ms}ms`,
    "--left": `${left}ms`,
    "--heat": Math.min(combo, 4),
  };
  return (
    <span class={isOn ? "combo burning" : "combo"}>
      {timing && <i key={left} style={timing} />}
      <span>{isOn && combo > 1 ? words.say("combo", { combo }) : words.say("noCombo")}</span>
      {next && (
        <span
          class="next-item"
          role="img"
          aria-label={words.say("nextItem", { item: words.say(next), count: clock.matches_to_item })}
        >
          <Icon name={next} />
          {clock.matches_to_item}
        </span>
      )}
    </span>
  );
}
