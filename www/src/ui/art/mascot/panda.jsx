import { useStyles } from "../../hooks.js";
import { pandaShapes, SIDE } from "./figure.js";
import moves from "./moves.css";
import styles from "./panda.css";

/**
 * The mascot, as decoration. It moves for a moment whenever its mood or its `beat` changes, and then rests.
 * @param {{mood: import("./figure.js").Mood, size?: number, beat?: number}} props With no `size`, it is 1em wide.
 */
export function Panda({ mood, size, beat }) {
  useStyles(styles);
  useStyles(moves);
  return (
    <span key={`${mood} ${beat}`} class="panda" data-mood={mood} style={{ fontSize: size && `${size}px` }}>
      <svg viewBox={`0 0 ${SIDE} ${SIDE}`} aria-hidden="true">
        <PandaFigure mood={mood} />
      </svg>
    </span>
  );
}

/** For inside an SVG, in a square of `SIDE`. @param {{mood: import("./figure.js").Mood}} props */
export const PandaFigure = ({ mood }) => (
  <g fill="none" stroke-linecap="round" stroke-linejoin="round">
    {pandaShapes(mood).map(({ color, path, width }, index) =>
      width ? (
        <path key={index} d={path} stroke={color} stroke-width={width} />
      ) : (
        <path key={index} d={path} fill={color} />
      ),
    )}
  </g>
);
