// How the game stands: what is left of its goal, and its time.
import { useMemo } from "preact/hooks";
import { FaceTile } from "../../ui/art/face.jsx";
import { Icon } from "../../ui/icons.jsx";
import { clockText } from "../../ui/words/words.js";
import { TilesLeft } from "./tiles-left.jsx";

/** @typedef {{view: import("../../shell/app/view.js").View}} Props */

const LOW_TIME_MS = 10_000;
/** The least share of the bar between two stars. */
const STAR_GAP = 0.15;

/** @param {Props} props */
export function Gauges({ view }) {
  const { game, clock, names, look } = view;
  const { type, done } = game.goal;
  const goal = useMemo(
    () => (type === "clear" ? <TilesLeft view={view} /> : <Targets view={view} />),
    [game.board_hash, game.state.remaining, type, done, type === "combo" && clock.combo, names, look.faces],
  );
  return (
    <>
      {goal}
      {clock.time_left_ms === null ? (
        <TimeUsed view={view} />
      ) : (
        <TimeBar view={view} left={clock.time_left_ms} />
      )}
    </>
  );
}

/** A picture of each thing that is wanted, with how many to go. @param {Props} props */
function Targets({ view: { game, clock, words, look, names } }) {
  const { type, done, total, kinds } = game.goal;
  const tiles = game.state.board.flat();
  const wanted = Array.from({ length: kinds }, (_, index) => {
    const face = look.faces?.[index];
    const count = tiles.filter((kind) => kind === index + 1).length;
    return {
      picture: face ? <FaceTile face={face} size={28} /> : <span class="token">{index + 1}</span>,
      label: words.say("lit", { face: names.kind(index + 1), count }),
      count,
    };
  });
  const other = {
    picture: <Icon name={type === "thaw" ? "freeze" : "flame"} class={`icon token ${type}`} />,
    label: type === "clear" ? "" : words.say(`goal_${type}`, { done, total }),
    count: type === "thaw" ? total - done : done < total ? `${clock.combo}/${total}` : 0,
  };
  return (
    <div class={kinds > 2 ? "plate goal many" : "plate goal"}>
      {(type === "collect" ? wanted : [other]).map(({ picture, label, count }, place) => (
        <span key={place} class="target" role="img" aria-label={label}>
          {picture}
          {count || <Icon name="done" class="icon done" />}
        </span>
      ))}
    </div>
  );
}

/** A level with no time limit has no clock in sight either. @param {Props} props */
function TimeUsed({ view: { game, clock, words, context, settings } }) {
  if (game.stars || (context.mode === "relaxed" && settings.clock === "off")) return null;
  return (
    <div class="plate time" role="timer" aria-label={words.say("timeUsed")}>
      <Icon name="unfinished" />
      {clockText(clock.elapsed_ms)}
    </div>
  );
}

/** The whole bar is the time used and the time left. A star goes out as the bar drains past it. @param {Props & {left: number}} props */
function TimeBar({ view: { game, clock, words }, left }) {
  const whole = left + clock.elapsed_ms;
  const stars = game.result?.stars ?? clock.stars_in_reach ?? 0;
  const [two, three] = game.stars?.seconds.map((seconds) => 1 - (1000 * seconds + 999) / whole) ?? [];
  const second = Math.max(two, STAR_GAP);
  const notches = [0, second, Math.max(three, second + STAR_GAP)];
  const state =
    clock.freeze_left_ms > 0 ? "frozen" : left < LOW_TIME_MS && !game.result ? "urgent" : undefined;
  /** @param {number} share */
  const at = (share) => ({ "--share": share.toFixed(2) });
  return (
    <div class="plate time bar" data-clock={state}>
      <span role="timer" aria-label={words.say("timeLeft")}>
        {clockText(left + 999)}
      </span>
      <div class="drain">
        <div class="meter" style={at(left / whole)} />
        {game.stars && (
          <span class="notches" role="img" aria-label={words.say("stars", { stars })}>
            {notches.map((share, index) => (
              <span key={index} style={at(share)}>
                <Icon name="star" class={index < stars ? "star earned" : "star"} />
              </span>
            ))}
          </span>
        )}
      </div>
    </div>
  );
}
