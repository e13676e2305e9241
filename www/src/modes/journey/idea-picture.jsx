// A rule, drawn on a board of five cells by three, for a player who does not read.
import { ICONS } from "../../ui/icons.jsx";

/**
 * @typedef {object} Sketch
 * @property {string} cells Rows with a slash between. A letter is a tile, a capital one under ice, and # a stone.
 * @property {string} [path] Between two tiles. A cell is 20 wide, and the first has its middle at 0 0.
 * @property {[number, number, number][]} [arrows] Column, row, and quarter turns from pointing down.
 * @property {[number, number, keyof typeof ICONS][]} [badges]
 * @property {string} [starred] The letter of the tiles to collect.
 * @property {boolean} [isWalled]
 */

/** @type {Record<import("../../engine/progress.js").Idea, Sketch>} */
const SKETCHES = {
  collect: { cells: "a...a/bcbcb/cbaca", path: "M0 0H80", starred: "a" },
  thaw: { cells: ".B.C./.a.a./.C.B.", path: "M20 20H60" },
  combo: { cells: "a.a../b.b../c.c..", path: "M0 0H40M0 20H40M0 40H40", badges: [[3.5, 1, "autoplay"]] },
  clock: { cells: "...../a.a../.....", path: "M0 20H40", badges: [[3.5, 1, "unfinished"]] },
  items: {
    cells: "aa.bb/cc.aa/.....",
    path: "M0 0H20M60 0H80M0 20H20M60 20H80",
    arrows: [[0.6, 2.15, 3]],
    badges: [
      [1.8, 2.15, "hint"],
      [3.2, 2.15, "hammer"],
    ],
  },
  stones: { cells: "...../a.#.a/b.#.b", path: "M0 20V0H80V20" },
  ice: { cells: "...../Ba.ac/cb..b", path: "M20 20H60" },
  slide: {
    cells: "abcab/c.a.c/bacba",
    arrows: [
      [1, 1, 0],
      [3, 1, 0],
    ],
  },
  halves: {
    cells: ".a.c./bc.ab/.b.a.",
    arrows: [
      [0, 0, 1],
      [0, 2, 1],
      [4, 0, 3],
      [4, 2, 3],
    ],
  },
  "two-way": {
    cells: ".a.b./.cac./.b.a.",
    arrows: [
      [2, 0, 2],
      [2, 2, 0],
      [0, 1, 1],
      [4, 1, 3],
    ],
  },
  "no-ring": { cells: "bcbcb/a...a/cbcbc", path: "M0 20H80", isWalled: true },
  "one-turn": { cells: "a..../bcbc./cbcba", path: "M0 0H80V40" },
  "three-turns": { cells: "...bc/ab.cb/cb..a", path: "M0 20V0H40V40H80" },
  "any-turns": { cells: "ab.../.c.b./...ca", path: "M0 0V40H40V0H80V40" },
};

/** Tiles that slide any way but down. @type {Record<string, Sketch>} */
const SLIDES = Object.fromEntries(
  ["left", "up", "right"].map((way, index) => [
    way,
    { ...SKETCHES.slide, arrows: [1, 3].map((column) => [column, 1, index + 1]) },
  ]),
);

/** @type {Record<string, [string, string]>} */
const MARKS = {
  a: ["#f08c00", "M0-5a4.5 4.5 0 1 0 .01 0"],
  b: ["#2f9e63", "M0-5.5 5 3.5H-5z"],
  c: ["#3b7de0", "M0-6 5-.5 0 5-5-.5z"],
};

/** @param {{sign: string, isStarred: boolean}} props */
function Cell({ sign, isStarred }) {
  if (sign === "#") return <path d="M-6-8 6-8 9-2 8 7 0 9-8 7-9-3z" fill="#6c7783" stroke="#28303a" />;
  const [color, mark] = MARKS[sign.toLowerCase()];
  return (
    <>
      <rect x={-9} y={-9} width={18} height={18} rx={3.5} fill="#d2b277" />
      <rect x={-8.6} y={-8.6} width={17.2} height={15.6} rx={3.2} fill="#fffcf2" />
      <path d={mark} fill={color} />
      {sign < "a" && <rect x={-9} y={-9} width={18} height={18} rx={3.5} fill="#9ed6fbbb" stroke="#3f9be0" />}
      {isStarred && (
        <g transform="translate(6.5 -6.5)">
          <circle r={4.4} fill="#e5344a" stroke="#fff" stroke-width={0.8} />
          <path d={ICONS.star} transform="scale(.3) translate(-12 -12)" fill="#fff" />
        </g>
      )}
    </>
  );
}

/** `way` is where tiles will slide on the screen. @param {{idea: import("../../engine/progress.js").Idea, way: string}} props */
export function IdeaPicture({ idea, way }) {
  const sketch = (idea === "slide" && SLIDES[way]) || SKETCHES[idea];
  const { cells, path, arrows = [], badges = [], starred, isWalled } = sketch;
  /** @param {number} column @param {number} row */
  const at = (column, row) => `translate(${20 * column} ${20 * row})`;
  /** @param {string} sign @param {number} column @param {number} row */
  const cell = (sign, column, row) =>
    sign !== "." && (
      <g key={at(column, row)} transform={at(column, row)}>
        <Cell sign={sign} isStarred={sign === starred} />
      </g>
    );
  return (
    <svg class="idea-picture" viewBox="-17 -17 114 74" aria-hidden="true">
      {isWalled && <rect class="wall" x={-12.5} y={-12.5} width={105} height={65} rx={5} />}
      {path && <path class="route" d={path} pathLength={1} />}
      {cells.split("/").map((signs, row) => [...signs].map((sign, column) => cell(sign, column, row)))}
      {arrows.map(([column, row, turns]) => (
        <g key={at(column, row)} transform={`${at(column, row)} rotate(${90 * turns})`}>
          <path class="arrow" d="M0-5V5M-4 1l4 4 4-4" />
        </g>
      ))}
      {badges.map(([column, row, icon]) => (
        <g key={icon} class="badge" transform={at(column, row)}>
          <circle r={12.5} />
          <path d={ICONS[icon]} transform="scale(.7) translate(-12 -12)" />
        </g>
      ))}
    </svg>
  );
}
