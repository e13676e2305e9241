import { useEffect, useState } from "preact/hooks";
import { Tool } from "../../ui/buttons.jsx";

const STEP_MS = 700;

/** @param {import("../../shell/app/view.js").ViewProps} props */
export default function ReplayControls({ view: { game, words, isHidden }, actions }) {
  const say = words.from("replay");
  const { position, log_length: length } = game;
  /** The position that playing has reached. A step by any other means leaves it behind, and so stops it. */
  const [playingAt, setPlayingAt] = useState(-1);
  const isPlaying = playingAt === position && position < length;
  /** @param {number} position */
  const seek = (position, plays = false) => {
    setPlayingAt(plays ? position : -1);
    if (position >= 0 && position <= length && position !== game.position)
      actions.act({ type: "seek", position });
  };
  useEffect(() => {
    const timer = isPlaying && !isHidden ? setTimeout(() => seek(position + 1, true), STEP_MS) : undefined;
    return () => clearTimeout(timer);
  }, [isPlaying, isHidden, position]);

  return (
    <div class="tools player">
      <Tool class="tool" icon="previous" text={say("previous")} onClick={() => seek(position - 1)} />
      <Tool
        class="tool"
        icon={isPlaying ? "pause" : "resume"}
        text={isPlaying ? words.say("pause") : say("play")}
        onClick={() => seek(position % length || 0, !isPlaying)}
      />
      <Tool class="tool" icon="next" text={say("next")} onClick={() => seek(position + 1)} />
      <input
        type="range"
        min={0}
        max={length}
        value={position}
        aria-label={say("replayPosition")}
        onInput={(event) => seek(event.currentTarget.valueAsNumber)}
      />
    </div>
  );
}
