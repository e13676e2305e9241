import { useStyles } from "../../ui/hooks.js";
import { Icon } from "../../ui/icons.jsx";
import { clockText } from "../../ui/words/words.js";
import styles from "./time-bar.css";

const LOW_TIME_MS = 10_000;

/** The whole bar is the time used and the time left. A star goes out as the bar drains past it. @param {{view: import("../../shell/app/view.js").View, left: number}} props */
export default function TimeBar({ view: { game, clock, words }, left }) {
  useStyles(styles);
  const whole = left + clock.elapsed_ms;
  const stars = game.result?.stars ?? clock.stars_in_reach ?? 0;
  const [two, three] = game.stars?.seconds.map((seconds) => 1 - (1000 * seconds + 999) / whole) ?? [];
  const notches = [0, two, three];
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
          <span
            class="notches"
            role="img"
            aria-label={words.say("stars", { stars })}
            style={{ "--second": two.toFixed(2) }}
          >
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
