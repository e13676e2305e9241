// The backdrops, in the order of the Journey's chapters.

/**
 * @typedef {object} BackdropInfo
 * @property {string} id
 * @property {{en: string, zh: string}} name
 * @property {number} hue For the interface in front of it.
 * @property {number} depth The lightness, in percent, at which that hue can bear white text.
 * @property {string} set The picture set that suits it.
 * @property {() => Promise<{default: import("preact").FunctionComponent<{dark: boolean}>}>} load
 */

/** @type {BackdropInfo[]} */
export const BACKDROPS = [
  {
    id: "tea-hills",
    name: { en: "Tea Hills", zh: "茶山" },
    hue: 160,
    depth: 25,
    set: "classic",
    load: () => import("./scenes/tea-hills.jsx"),
  },
  {
    id: "bamboo",
    name: { en: "Bamboo", zh: "竹林" },
    hue: 128,
    depth: 27,
    set: "animals",
    load: () => import("./scenes/bamboo.jsx"),
  },
  {
    id: "lotus-pond",
    name: { en: "Lotus Pond", zh: "荷塘" },
    hue: 178,
    depth: 24,
    set: "nature",
    load: () => import("./scenes/lotus-pond.jsx"),
  },
  {
    id: "river-town",
    name: { en: "River Town", zh: "水乡" },
    hue: 205,
    depth: 35,
    set: "food",
    load: () => import("./scenes/river-town.jsx"),
  },
  {
    id: "peach-valley",
    name: { en: "Peach Valley", zh: "桃花源" },
    hue: 350,
    depth: 41,
    set: "classic",
    load: () => import("./scenes/peach-valley.jsx"),
  },
  {
    id: "stone-forest",
    name: { en: "Stone Forest", zh: "石林" },
    hue: 190,
    depth: 28,
    set: "mahjong",
    load: () => import("./scenes/stone-forest.jsx"),
  },
  {
    id: "snow-peaks",
    name: { en: "Snow Peaks", zh: "雪山" },
    hue: 216,
    depth: 41,
    set: "animals",
    load: () => import("./scenes/snow-peaks.jsx"),
  },
  {
    id: "great-wall",
    name: { en: "Great Wall", zh: "长城" },
    hue: 16,
    depth: 38,
    set: "travel",
    load: () => import("./scenes/great-wall.jsx"),
  },
  {
    id: "desert",
    name: { en: "Desert", zh: "大漠" },
    hue: 30,
    depth: 32,
    set: "food",
    load: () => import("./scenes/desert.jsx"),
  },
  {
    id: "sea",
    name: { en: "Open Sea", zh: "沧海" },
    hue: 208,
    depth: 36,
    set: "travel",
    load: () => import("./scenes/sea.jsx"),
  },
  {
    id: "lanterns",
    name: { en: "Lantern Fair", zh: "灯会" },
    hue: 272,
    depth: 43,
    set: "festival",
    load: () => import("./scenes/lanterns.jsx"),
  },
  {
    id: "sky-palace",
    name: { en: "Sky Palace", zh: "天宫" },
    hue: 224,
    depth: 45,
    set: "nature",
    load: () => import("./scenes/sky-palace.jsx"),
  },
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
