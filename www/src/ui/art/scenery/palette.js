// A scene names its colours by distance or by how they look in daylight, so one drawing serves day and night.
import { createContext } from "preact";
import { useContext } from "preact/hooks";

/** @typedef {{zenith: string, haze: string, far: string, near: string}} Colors All as `#rrggbb`. */
/** @typedef {number | string} Tint A depth from 0 (lost in haze) to 1 (nearest), or a colour by daylight. */

/**
 * @param {string} from
 * @param {string} to
 * @param {number} share
 */
export function mix(from, to, share) {
  const channels = [1, 3, 5].map((at) => {
    const [start, end] = [from, to].map((color) => Number.parseInt(color.slice(at, at + 2), 16));
    return Math.round(start + (end - start) * share);
  });
  return `#${channels.map((channel) => channel.toString(16).padStart(2, "0")).join("")}`;
}

/**
 * @param {Colors} colors
 * @param {boolean} dark
 */
export function palette(colors, dark) {
  const { haze, far, near } = colors;
  /** @param {Tint} tint */
  const paint = (tint) => {
    if (typeof tint === "string") return dark ? mix(tint, mix(far, near, 0.4), 0.6) : tint;
    return tint < 0.5 ? mix(haze, far, tint * 2) : mix(far, near, tint * 2 - 1);
  };
  return { ...colors, dark, paint, gilt: dark ? "#e9c87866" : "#fff6d8d9" };
}

export const PaletteContext = createContext(palette({ zenith: "", haze: "", far: "", near: "" }, false));

export const usePalette = () => useContext(PaletteContext);
