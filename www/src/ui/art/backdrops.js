// The backdrops, in the order of the Journey's chapters.

/**
 * @typedef {object} BackdropInfo
 * @property {string} id
 * @property {number} hue For the interface in front of it.
 * @property {number} depth The lightness, in percent, at which that hue can bear white text.
 * @property {() => Promise<{default: import("preact").FunctionComponent<{dark: boolean}>}>} load
 */

/** @type {BackdropInfo[]} */
export const BACKDROPS = [
  { id: "tea-hills", hue: 160, depth: 25, load: () => import("./scenes/tea-hills.jsx") },
  { id: "bamboo", hue: 128, depth: 27, load: () => import("./scenes/bamboo.jsx") },
  { id: "lotus-pond", hue: 178, depth: 24, load: () => import("./scenes/lotus-pond.jsx") },
  { id: "river-town", hue: 205, depth: 35, load: () => import("./scenes/river-town.jsx") },
  { id: "peach-valley", hue: 350, depth: 41, load: () => import("./scenes/peach-valley.jsx") },
  { id: "stone-forest", hue: 190, depth: 28, load: () => import("./scenes/stone-forest.jsx") },
  { id: "snow-peaks", hue: 216, depth: 41, load: () => import("./scenes/snow-peaks.jsx") },
  { id: "great-wall", hue: 16, depth: 38, load: () => import("./scenes/great-wall.jsx") },
  { id: "desert", hue: 30, depth: 32, load: () => import("./scenes/desert.jsx") },
  { id: "sea", hue: 208, depth: 36, load: () => import("./scenes/sea.jsx") },
  { id: "lanterns", hue: 272, depth: 43, load: () => import("./scenes/lanterns.jsx") },
  { id: "sky-palace", hue: 224, depth: 45, load: () => import("./scenes/sky-palace.jsx") },
];

/** The first release's names for the `background` setting. @type {Record<string, string>} */
const COLOR_NAMES = { jade: "tea-hills", sky: "sky-palace", peach: "peach-valley", plum: "lanterns" };

/**
 * The backdrop with this id or colour name, or else the first.
 * @param {string} name
 */
export const backdropFor = (name) =>
  BACKDROPS.find(({ id }) => id === name || id === COLOR_NAMES[name]) ?? BACKDROPS[0];

/** Each backdrop's value of the `background` setting. */
export const BACKGROUNDS = BACKDROPS.map(
  ({ id }) => Object.keys(COLOR_NAMES).find((name) => COLOR_NAMES[name] === id) ?? id,
);
