// What the views of races share: a portrait, a lane, and a result.
import { useEffect, useState } from "preact/hooks";
import { FaceTile } from "../../ui/art/face.jsx";
import { loadSet } from "../../ui/art/sets.js";
import { useWords } from "../../ui/hooks.js";
import { Icon } from "../../ui/icons.jsx";
import { clockText } from "../../ui/words/words.js";
import { Reaction } from "./reaction.jsx";
import { RUNGS } from "./rival.js";

/** @typedef {import("../../engine/races.js").Side} Side */
/** @typedef {Omit<import("./rival.js").Rival, "save">} Who */

const PERSON = "M12 11a4 4 0 1 0 0-8 4 4 0 0 0 0 8M4 21c0-9 16-9 16 0";
const GHOST = "M5 21V10a7 7 0 0 1 14 0v11l-3.5-2.5L12 21l-3.5-2.5zM9.5 10v1M14.5 10v1";

/** To the tenth of a second, as races are judged. @param {number} milliseconds */
export const raceTime = (milliseconds) => `${clockText(milliseconds)}.${Math.floor(milliseconds / 100) % 10}`;

/** With no `rival`, the player's own. @param {{rival?: Who, size: number}} props */
export function Portrait({ rival, size }) {
  const [faces, setFaces] = useState(/** @type {import("../../ui/art/paint-face.js").Face[]} */ ([]));
  const animal = rival?.kind === "computer" && RUNGS[rival.rung ?? 0];
  // If the pictures cannot be had, the ghost stands in.
  useEffect(() => void (animal && loadSet("animals").then(setFaces, () => {})), [animal]);
  const face = faces.find(({ id }) => animal && id === animal.toLowerCase());
  if (face) return <FaceTile face={face} size={size} />;
  return (
    <span class={`portrait ${rival ? "theirs" : "own"}`} style={{ "--size": `${size}px` }}>
      <Icon path={rival ? GHOST : PERSON} />
    </span>
  );
}

/** @param {{side: Pick<Side, "done" | "total">, label: string}} props */
export function Track({ side: { done, total }, label }) {
  return (
    <div
      class="track"
      role="progressbar"
      aria-label={label}
      aria-valuemin={0}
      aria-valuemax={total}
      aria-valuenow={done}
      style={{ "--share": (done / total || 0).toFixed(3) }}
    />
  );
}

/** @param {{side: Pick<Side, "help">}} props */
export function HelpTag({ side: { help } }) {
  const say = useWords().from("race");
  return help && <small class="helped">{say(help)}</small>;
}

/**
 * One side's result: its time, or else how far it got.
 * @param {{rival?: Who, name: string, side: Pick<Side, "finish_ms" | "done" | "total" | "help">, hasWon: boolean,
 *   hasLost?: boolean}} props
 */
export function Finisher({ rival, name, side, hasWon, hasLost }) {
  return (
    <div class={hasWon ? "finisher winner" : "finisher"}>
      <Reaction mood={rival && (hasWon || hasLost) ? (hasWon ? "cheer" : "sad") : "calm"}>
        <Portrait rival={rival} size={44} />
      </Reaction>
      <span class="who">{name}</span>
      <strong>{side.finish_ms === null ? `${side.done}/${side.total}` : raceTime(side.finish_ms)}</strong>
      <HelpTag side={side} />
    </div>
  );
}

/**
 * How far apart two finishes were, if there were two and they differ.
 * @param {number | null} first
 * @param {number | null} second
 * @param {import("../../ui/words/words.js").Words} words
 */
export function marginText(first, second, words) {
  const tenths =
    first === null || second === null ? 0 : Math.abs(Math.floor(first / 100) - Math.floor(second / 100));
  return tenths > 0 ? words.from("race")("margin", { seconds: words.number(tenths / 10, 1) }) : "";
}
