// Steps, plays and scrubs through a search.
import { useLayoutEffect, useState } from "preact/hooks";
import { Button } from "../../ui/buttons.jsx";
import { ICONS, Icon } from "../../ui/icons.jsx";

const SPEEDS = [1, 4, 16, 0.5];
const [TO_FIRST, TO_LAST] = ["M6 5v14M18 5l-7 7 7 7", "M18 5v14M6 5l7 7-7 7"];

/**
 * `last` is the step of the outcome, and `stepMs` the time of a step at speed 1. Another `search` stops play.
 * @param {{say: import("../say.js").Say, search: unknown, step: number, last: number, stepMs: number,
 *   story: string, isWrong: boolean, onStep(step: number): void}} props
 */
export function Player({ say, search, step, last, stepMs, story, isWrong, onStep }) {
  const [speed, setSpeed] = useState(SPEEDS[0]);
  const [played, setPlayed] = useState(/** @type {unknown} */ (undefined));
  const isPlaying = played === search && step < last;
  useLayoutEffect(() => {
    if (!isPlaying) return setPlayed(undefined);
    const timer = setTimeout(() => onStep(step + 1), stepMs / speed);
    return () => clearTimeout(timer);
  }, [isPlaying, step, speed]);

  /** @param {number} step */
  const goTo = (step) => {
    setPlayed(undefined);
    onStep(step);
  };
  const togglePlay = () => {
    if (step === last) onStep(0);
    setPlayed(isPlaying ? undefined : search);
  };
  return (
    <div class="lab-player">
      {/* A screen reader cannot keep up with play. */}
      <p
        class="lab-story"
        role="status"
        aria-live={isPlaying ? "off" : "polite"}
        data-tone={isWrong ? "bad" : undefined}
      >
        {story}
      </p>
      <div class="lab-scrub">
        <input
          type="range"
          min={0}
          max={last}
          value={step}
          disabled={last === 0}
          aria-label={say("step")}
          aria-valuetext={say("step_of", { step: step + 1, total: last + 1 })}
          onInput={(event) => goTo(event.currentTarget.valueAsNumber)}
        />
        <span class="lab-counter" aria-hidden="true">
          {last > 0 && `${step + 1} / ${last + 1}`}
        </span>
      </div>
      <div class="lab-transport">
        <Control
          class="lab-end"
          label={say("first")}
          path={TO_FIRST}
          enabled={step > 0}
          onClick={() => goTo(0)}
        />
        <Control
          label={say("back")}
          path={ICONS.previous}
          enabled={step > 0}
          onClick={() => goTo(step - 1)}
        />
        <Control
          class="primary"
          label={say(isPlaying ? "pause" : "play")}
          path={isPlaying ? ICONS.pause : ICONS.resume}
          enabled={last > 0}
          onClick={togglePlay}
        />
        <Control label={say("next")} path={ICONS.next} enabled={step < last} onClick={() => goTo(step + 1)} />
        <Control
          class="lab-end"
          label={say("last")}
          path={TO_LAST}
          enabled={step < last}
          onClick={() => goTo(last)}
        />
        <Button
          class="round lab-speed"
          aria-label={`${say("speed")} ${speed}×`}
          onClick={() => setSpeed(SPEEDS[(SPEEDS.indexOf(speed) + 1) % SPEEDS.length])}
        >
          {speed}×
        </Button>
      </div>
    </div>
  );
}

/** @param {{class?: string, label: string, path: string, enabled: boolean, onClick(): void}} props */
const Control = ({ class: look = "", label, path, enabled, onClick }) => (
  <Button
    class={`round ${look}`}
    aria-label={label}
    title={label}
    aria-disabled={!enabled}
    onClick={() => enabled && onClick()}
  >
    <Icon path={path} />
  </Button>
);
