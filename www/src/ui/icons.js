// Line icons, and the small pictures that explain the rule and each gravity.
import { h, svg } from "./dom.js";

const ICONS = {
  newGame: "M12 5v14M5 12h14",
  hint: "M9.5 18h5M10.5 21h3M9 15c0-2-3-3-3-6a6 6 0 0 1 12 0c0 3-3 4-3 6z",
  shuffle: "M3 7h3c5 0 6 10 11 10h4M3 17h3c5 0 6-10 11-10h4M18 4l3 3-3 3M18 14l3 3-3 3",
  undo: "M8 5 4 9l4 4M4 9h11a5 5 0 0 1 0 10h-4",
  redo: "m16 5 4 4-4 4M20 9H9a5 5 0 0 0 0 10h4",
  pause: "M8 5v14M16 5v14",
  resume: "M7 4.5v15L19 12z",
  restart: "M5 8a8 8 0 1 1-1 5M4 3v5h5",
  autoplay: "M4 6v12l8-6zM13 6v12l8-6z",
  lab: "M9 3h6M10 3v6L5 18a2 2 0 0 0 2 3h10a2 2 0 0 0 2-3l-5-9V3M7 15h10",
  menu: "M4 7h16M4 12h16M4 17h16",
  share: "M12 15V3M8 7l4-4 4 4M5 12v8h14v-8",
  embed: "m8 7-5 5 5 5M16 7l5 5-5 5",
  records: "M7 4h10v6a5 5 0 0 1-10 0zM12 15v5M8 20h8M7 6H3q0 5 4 5M17 6h4q0 5-4 5",
  settings: "M4 7h16M4 17h16M9 4v6M15 14v6",
  help: "M8 8a4 4 0 1 1 6 3.5q-2 1-2 3.5M12 19.5v.1",
  close: "m6 6 12 12M18 6 6 18",
  zoomIn: "M12 6v12M6 12h12",
  zoomOut: "M6 12h12",
  previous: "m15 5-7 7 7 7",
  next: "m9 5 7 7-7 7",
  star: "m12 2.5 3 6 6.5 1-4.7 4.7 1.1 6.6-5.9-3.1-5.9 3.1 1.1-6.6L2.5 9.5l6.5-1z",
};

/** @typedef {keyof typeof ICONS} IconName */

/**
 * @param {string} className
 * @param {number} side
 * @param {Node[]} parts
 */
function picture(className, side, ...parts) {
  return svg("svg", { class: className, viewBox: `0 0 ${side} ${side}`, "aria-hidden": "true" }, ...parts);
}

/**
 * @param {string} d
 * @param {string} [className]
 */
export function pathIcon(d, className = "icon") {
  return picture(className, 24, svg("path", { d }));
}

/** @param {IconName} name */
export function icon(name) {
  return pathIcon(ICONS[name]);
}

/**
 * @param {number} count
 * @param {string} label
 */
export function stars(count, label) {
  const three = [1, 2, 3].map((nth) => pathIcon(ICONS.star, nth <= count ? "star earned" : "star"));
  return h("span", { class: "stars", role: "img", "aria-label": label }, ...three);
}

/** Paths with no, one, two and three turns. The last is crossed out. */
export function rulePictures() {
  const routes = [
    [8, 18, 28, 18],
    [8, 9, 27, 9, 27, 27],
    [9, 27, 9, 8, 27, 8, 27, 27],
    [7, 28, 7, 8, 18, 8, 18, 28, 29, 28],
  ];
  const pictures = routes.map((route, turns) => {
    const tiles = [route.slice(0, 2), route.slice(-2)].map(([x, y]) =>
      svg("rect", { x: x - 4.5, y: y - 5, width: 9, height: 10, rx: 2 }),
    );
    const verdict = svg("path", { d: turns > 2 ? "m25 6 7 7m0-7-7 7" : "" });
    return picture(
      turns > 2 ? "rule refused" : "rule",
      36,
      svg("polyline", { points: route.join(" ") }),
      ...tiles,
      verdict,
    );
  });
  return h("span", { class: "rules" }, ...pictures);
}

/**
 * Where each quarter of the board is pulled: top left, top right, bottom left, bottom right.
 * @type {Record<string, string>}
 */
const PULLS = {
  down: "S S S S",
  up: "N N N N",
  left: "W W W W",
  right: "E E E E",
  "split-vertical": "N N S S",
  "split-horizontal": "W E W E",
  "center-vertical": "S S N N",
  "center-horizontal": "E W E W",
  "shear-vertical": "S N S N",
  "shear-horizontal": "W W E E",
  outward: "NW NE SW SE",
  inward: "SE SW NE NW",
};
const COMPASS = ["N", "NE", "E", "SE", "S", "SW", "W", "NW"];

/** @param {string} gravity */
export function gravityPicture(gravity) {
  const quarters = [0, 1, 2, 3].map((quarter) => {
    const pull = PULLS[gravity]?.split(" ")[quarter];
    const [x, y] = [quarter % 2 ? 27 : 9, quarter > 1 ? 27 : 9];
    const d = pull ? "M0 4.5v-9M-4-.5l4-4 4 4" : "M0 0v.1";
    return svg(
      "g",
      { transform: `translate(${x} ${y})` },
      svg("rect", { x: -8, y: -8, width: 16, height: 16, rx: 4 }),
      svg("path", { d, transform: `rotate(${45 * COMPASS.indexOf(pull ?? "N")})` }),
    );
  });
  return picture("pull", 36, ...quarters);
}
