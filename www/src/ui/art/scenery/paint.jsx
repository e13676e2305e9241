import { useMemo } from "preact/hooks";
import { mix, usePalette } from "./palette.js";

/** @typedef {import("./palette.js").Tint} Tint */

let gradients = 0;

/** Unlike Preact's own ids, these are unique across every view tree on the page. */
export const useGradientId = () => useMemo(() => `gradient-${gradients++}`, []);

/** @param {{d: string, tint: Tint, opacity?: number}} props */
export function Fill({ d, tint, opacity }) {
  return <path d={d} fill={usePalette().paint(tint)} opacity={opacity} />;
}

/**
 * With no tint, it is the gilt line that edges the land.
 * @param {{d: string, tint?: Tint, width?: number, opacity?: number, dash?: string}} props
 */
export function Line({ d, tint, width = 2, opacity, dash }) {
  const { paint, gilt } = usePalette();
  const color = tint === undefined ? gilt : paint(tint);
  return (
    <path
      d={d}
      fill="none"
      stroke={color}
      stroke-width={width}
      stroke-opacity={opacity}
      stroke-dasharray={dash}
    />
  );
}

/**
 * A shape that fades downward: into `foot`, or else into the haze by the share `mist`.
 * @param {{d: string, tint: Tint, foot?: Tint, mist?: number, reach?: number}} props `reach` is the share of
 * its height that the fading takes.
 */
export function Wash({ d, tint, foot, mist = 0.6, reach = 1 }) {
  const { paint, haze } = usePalette();
  const id = useGradientId();
  return (
    <>
      <linearGradient id={id} x2="0" y2={reach}>
        <stop stop-color={paint(tint)} />
        <stop offset="1" stop-color={foot === undefined ? mix(paint(tint), haze, mist) : paint(foot)} />
      </linearGradient>
      <path d={d} fill={`url(#${id})`} />
    </>
  );
}

/** @param {{x?: number, y?: number, radius: number, color: string, strength: number}} props */
export function Glow({ x = 0, y = 0, radius, color, strength }) {
  const id = useGradientId();
  return (
    <>
      <radialGradient id={id}>
        <stop stop-color={color} stop-opacity={strength} />
        <stop offset=".45" stop-color={color} stop-opacity={strength * 0.35} />
        <stop offset="1" stop-color={color} stop-opacity="0" />
      </radialGradient>
      <circle cx={x} cy={y} r={radius} fill={`url(#${id})`} />
    </>
  );
}

/**
 * A window or a flame: lit at night.
 * @param {{d: string, tint: Tint}} props
 */
export function Lamp({ d, tint }) {
  const { dark, paint } = usePalette();
  return <path d={d} fill={dark ? "#ffcf73" : paint(tint)} />;
}
