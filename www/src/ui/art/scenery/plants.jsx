import { Fill, Line } from "./paint.jsx";
import { At, disc, repeat, scatter } from "./placing.jsx";

/** @typedef {import("./placing.jsx").Place} Place */
/** @typedef {import("./palette.js").Tint} Tint */

const TWIGS =
  "M110 96C150 70 190 70 240 44M190 128C210 170 240 190 256 236M290 140C330 110 360 112 396 92M60 70C70 130 60 160 92 206";
const BUDS = [
  [240, 44, 1],
  [178, 70, 0.75],
  [256, 236, 0.9],
  [220, 180, 1.1],
  [396, 92, 0.75],
  [336, 116, 1.05],
  [440, 186, 0.7],
  [372, 170, 0.95],
  [92, 206, 1],
  [62, 140, 0.8],
  [128, 104, 1.2],
  [268, 132, 0.7],
  [30, 40, 1.05],
];

/**
 * A bough for a top corner, with `bud` drawn along its twigs.
 * @param {Place & {bud: import("preact").ComponentChildren}} props
 */
export function Bough({ bud, ...place }) {
  return (
    <At {...place}>
      <Fill
        d="M-20 10C60 50 120 104 200 122S350 150 440 186C340 162 290 146 196 136S50 84-20 48"
        tint="#5d3d3a"
      />
      <Line d={TWIGS} tint="#5d3d3a" width={5} />
      {BUDS.map(([x, y, size]) => (
        <At x={x} y={y} size={size} turn={x * 7}>
          {bud}
        </At>
      ))}
    </At>
  );
}

/** @param {{tint: Tint}} props */
export function Blossom({ tint }) {
  const petals = repeat(0, 4, 1, (n) => disc(13 * Math.cos(n * 1.257), 13 * Math.sin(n * 1.257), 11));
  return (
    <>
      <Fill d={petals.join("")} tint={tint} />
      <Fill d={disc(0, 0, 9)} tint="#fff3ee" />
      <Fill d={disc(0, 0, 4)} tint="#f2b64c" />
    </>
  );
}

/** @param {Place & {tint: Tint, light: Tint}} props */
export function Tree({ tint, light, ...place }) {
  return (
    <At {...place}>
      <Fill d={disc(0, -92, 36) + disc(-38, -68, 28) + disc(38, -70, 30) + disc(0, -64, 26)} tint={tint} />
      <Fill d={disc(-8, -102, 22) + disc(-44, -74, 16) + disc(34, -80, 17)} tint={light} />
      <Line d="M0 4C4-20-4-40 0-70M0-30l-24-26M0-38l24-22" tint="#5d3d3a" width={5} />
      <Fill
        d={scatter(9, (a, b) => disc(a * 110 - 55, b * 56 - 112, 2.4)).join("")}
        tint="#fffaf0"
        opacity={0.7}
      />
    </At>
  );
}

/**
 * Three long leaves from one point.
 * @param {Place & {tint: Tint}} props
 */
export function Leaves({ tint, ...place }) {
  return (
    <At {...place}>
      <Fill d="M0 0Q50-24 124-6Q56 10 0 0Q62 10 108 62Q42 42 0 0Q32 40 38 100Q6 54 0 0" tint={tint} />
    </At>
  );
}

/**
 * Strands for a top corner.
 * @param {{tint: Tint, light: Tint}} props
 */
export function Willow({ tint, light }) {
  return repeat(0, 8, 1, (n) => {
    const strand = `M${n * 26 - 70}-20q${70 + n * 3} 50 ${76 + n * 8} ${430 - n * 36 + (n % 3) * 34}`;
    return (
      <>
        <Line d={strand} tint={tint} />
        <Line d={strand} tint={n % 2 ? tint : light} width={9} dash="13 17" />
      </>
    );
  });
}
