// A rival's portrait, with how they feel.
import moves from "../../ui/art/mascot/moves.css";
import { useStyles } from "../../ui/hooks.js";

const EYES = "M8.5 9v1.5M15.5 9v1.5";

/** The lines of a small face. @type {Partial<Record<import("../../ui/art/mascot/figure.js").Mood, string>>} */
const FACES = {
  glad: `${EYES}M7.5 14.5q4.5 5 9 0`,
  cheer: "M6.5 10q2-3 4 0M13.5 10q2-3 4 0M8 14h8a4 4 0 0 1-8 0",
  worried: `${EYES}M7.5 16.5q1.5-2 3 0t3 0 3 0`,
  sad: `${EYES}M8 17.5q4-4.5 8 0`,
};
const DROP = "M20 1q7 9 0 10q-7-1 0-10";

/**
 * It moves for a moment whenever its mood changes. Words beside it say how the race stands.
 * @param {{mood: import("../../ui/art/mascot/figure.js").Mood, children: import("preact").ComponentChildren}} props
 */
export function Reaction({ mood, children }) {
  useStyles(moves);
  return (
    <span class="reaction" data-mood={mood}>
      {children}
      {FACES[mood] && (
        <svg class="emote" viewBox="0 0 24 24" aria-hidden="true">
          <circle cx="12" cy="12" r="11" fill="#ffd24d" stroke-width="1" />
          <path d={FACES[mood]} />
          {(mood === "worried" || mood === "sad") && <path d={DROP} fill="#62c3f5" stroke-width=".8" />}
        </svg>
      )}
    </span>
  );
}
