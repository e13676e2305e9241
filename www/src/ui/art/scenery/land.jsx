import { Fill, Line, Wash } from "./paint.jsx";
import { usePalette } from "./palette.js";
import { At, scatter } from "./placing.jsx";

/** @typedef {import("./placing.jsx").Place} Place */
/** @typedef {import("./palette.js").Tint} Tint */
/** @typedef {{tint: Tint, foot?: Tint, mist?: number}} Colored */

/**
 * A smooth line across the landscape, through heights at even steps.
 * @param {number[]} heights
 */
export function skyline(heights) {
  const step = 1640 / (heights.length - 1);
  const slope = (/** @type {number} */ n) =>
    ((heights[n + 1] ?? heights[n]) - (heights[n - 1] ?? heights[n])) / 5;
  const curves = heights.slice(1).map((y, n) => {
    const x = -820 + n * step;
    return `C${x + step * 0.4} ${heights[n] + slope(n)} ${x + step * 0.6} ${y - slope(n + 1)} ${x + step} ${y}`;
  });
  return `M-820 ${heights[0]}${curves.join("")}`;
}

/** @param {Colored & {heights: number[], reach?: number}} props */
export function Hills({ heights, reach = 0.55, ...colors }) {
  const line = skyline(heights);
  return (
    <>
      <Wash d={`${line}V1010H-820`} reach={reach} {...colors} />
      <Line d={line} />
    </>
  );
}

const SHAPES = {
  mountain: {
    edge: "M-260 0C-190-20-170-110-128-128C-104-138-96-112-78-140C-50-186-34-262 4-260C40-258 50-170 84-150C104-140 112-160 134-134C170-90 180-24 260 0",
    folds:
      "M4-260C-14-200 10-170-22-110S-50-40-84-12M84-150C70-110 96-80 72-36M-128-128C-136-90-120-70-146-34",
  },
  pillar: {
    edge: "M-170 0C-130-20-132-90-116-132C-108-152-92-140-86-170C-78-210-76-250-56-272C-44-286-40-320-22-346C-10-364 12-364 22-342C34-314 38-270 50-236C56-220 66-250 82-246C104-240 108-170 118-130C128-80 136-20 176 0",
    folds: "M0-359C-14-300 4-250-18-190S-16-90-40-40M50-236C40-190 58-140 40-80M-86-170C-80-130-96-100-88-60",
  },
};

/**
 * It stands on its place.
 * @param {Place & Colored & {shape?: keyof typeof SHAPES}} props
 */
export function Peak({ shape = "mountain", tint, foot, mist = 0.9, ...place }) {
  const { edge, folds } = SHAPES[shape];
  const width = 2 / (place.size ?? 1);
  return (
    <At {...place}>
      <Wash d={edge} tint={tint} foot={foot} mist={mist} />
      <Line d={edge} width={width} />
      <Line d={folds} width={width} opacity={0.5} />
    </At>
  );
}

/** @param {Colored & {y: number}} props */
export function Water({ y, ...colors }) {
  const { dark } = usePalette();
  const ripples = scatter(
    46,
    (a, b, c) => `M${a * 1640 - 840} ${y + 12 + b * b * (990 - y)}h${16 + c * 50 + b * 50}`,
  );
  return (
    <>
      <Wash d={`M-820 ${y}H820V1010H-820`} {...colors} />
      <path d={ripples.join("")} stroke="#fff" stroke-width="2.5" opacity={dark ? 0.13 : 0.5} />
    </>
  );
}

/** @param {Place & {tint: Tint}} props */
export function Pine({ tint, ...place }) {
  const crown = (/** @type {number} */ x, /** @type {number} */ y) =>
    `M${x - 36} ${y}q2-13 18-13q6-13 20-11q12-1 16 11q18 0 20 13q-37 7-74 0`;
  return (
    <At {...place}>
      <Line d="M0 4C-8-30 16-44 6-74S8-100 10-110M4-40l-32-14M8-70l30-8" tint={tint} width={7} />
      <Fill d={crown(10, -108) + crown(-34, -54) + crown(44, -76) + crown(-12, -88)} tint={tint} />
    </At>
  );
}

/** @param {Place & {tint: Tint}} props */
export function Boat({ tint, ...place }) {
  return (
    <At {...place}>
      <Fill
        d="M-70-14Q0 2 74-18Q56 8 30 8h-66Q-58 6-70-14M-34-6v-12q22-20 48 0v12M36-8l3-26h8l4 24M28-34l15-11 15 11"
        tint={tint}
      />
      <Line d="M40-24l58 44" tint={tint} />
      <Line d="M-44 17h84M-22 26h44" tint={tint} width={3} opacity={0.25} />
    </At>
  );
}
