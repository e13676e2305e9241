/** @typedef {import("preact").ComponentChildren} Children */
/** @typedef {{x?: number, y?: number, size?: number, turn?: number, flip?: boolean}} Place */

/** @param {Place & {children: Children}} props */
export function At({ x = 0, y = 0, size = 1, turn = 0, flip, children }) {
  return (
    <g transform={`translate(${x} ${y})scale(${flip ? -size : size} ${size})rotate(${turn})`}>{children}</g>
  );
}

/**
 * The landscape: x runs from -800 to 800, and y from 0 to 1000. An upright phone sees x from -230 to 230,
 * and a phone on its side sees y from 130 to 870.
 * @param {{children: Children}} props
 */
export function Landscape({ children }) {
  return (
    <svg viewBox="-800 0 1600 1000" preserveAspectRatio="xMidYMid slice" aria-hidden="true">
      {children}
    </svg>
  );
}

/**
 * What keeps to a corner of the screen, whatever its shape. The corner is the origin, x grows inward,
 * and the screen's shorter side is 1000 long.
 * @param {{right?: boolean, bottom?: boolean, children: Children}} props
 */
export function Corner({ right, bottom, children }) {
  const box = `${right ? -1000 : 0} ${bottom ? -1000 : 0} 1000 1000`;
  const anchor = `x${right ? "Max" : "Min"}Y${bottom ? "Max" : "Min"}`;
  return (
    <svg viewBox={box} preserveAspectRatio={anchor} aria-hidden="true">
      <At flip={right}>{children}</At>
    </svg>
  );
}

/**
 * Draws something many times. Each gets three numbers from 0 to 1, which are spread evenly and never change;
 * the second rises, so what lies lower can be drawn later.
 * @template T
 * @param {number} count
 * @param {(a: number, b: number, c: number) => T} draw
 */
export const scatter = (count, draw) =>
  Array.from({ length: count }, (_, n) =>
    draw((0.5 + n * 0.618) % 1, (n + 0.5) / count, (n * n * 0.414) % 1),
  );

/**
 * Draws something at even steps from `first` to `last`.
 * @template T
 * @param {number} first
 * @param {number} last
 * @param {number} step
 * @param {(at: number, index: number) => T} draw
 */
export const repeat = (first, last, step, draw) =>
  Array.from({ length: Math.floor((last - first) / step) + 1 }, (_, n) => draw(first + n * step, n));

/**
 * Path data for a circle.
 * @param {number} x
 * @param {number} y
 * @param {number} radius
 */
export const disc = (x, y, radius) =>
  `M${x - radius} ${y}a${radius} ${radius} 0 0 1 ${2 * radius} 0a${radius} ${radius} 0 0 1 ${-2 * radius} 0`;
