import { Fill, Glow, Lamp, Line } from "./paint.jsx";
import { usePalette } from "./palette.js";
import { At, repeat } from "./placing.jsx";

/** @typedef {import("./placing.jsx").Place} Place */
/** @typedef {import("./palette.js").Tint} Tint */

/**
 * One storey is a pavilion, and several are a pagoda. `width` stretches it into a hall.
 * @param {Place & {storeys?: number, width?: number, roof: Tint, wall?: Tint}} props
 */
export function Tower({ storeys = 1, width = 30, roof, wall = "#c8503c", ...place }) {
  return (
    <At {...place}>
      {repeat(0, storeys - 1, 1, (storey) => {
        const [half, floor] = [width - storey * 3.2, storey * -42];
        const bays = Math.max(2, Math.round(half / 10));
        const bay = (2 * half - 6) / bays;
        const windows = repeat(0, bays - 1, 1, (n) => `M${n * bay + 6 - half} -6v-17h${bay - 6}v17`);
        return (
          <At y={floor}>
            <Fill d={`M${-half} 4v-36H${half}v36`} tint={wall} />
            <Lamp d={windows.join("")} tint="#ffe9c2" />
            <Fill
              d={`M${-half - 26}-40q6 13 22 13H${half + 4}q16 0 22-13q-24 4-38-12H${12 - half}q-14 16-38 12`}
              tint={roof}
            />
          </At>
        );
      })}
      <At y={storeys * -42 - 9}>
        <Fill
          d={`M${storeys * 3.2 + 8 - width} 0Q-4-4-2-16l2-12 2 12Q4-4 ${width - 8 - storeys * 3.2} 0`}
          tint={roof}
        />
      </At>
    </At>
  );
}

/**
 * It hangs from its place, on a cord of length `drop`.
 * @param {Place & {drop?: number}} props
 */
export function Lantern({ drop = 14, ...place }) {
  const { dark } = usePalette();
  return (
    <At {...place}>
      <Line d={`M0 0v${drop}`} tint="#7a3b2e" />
      <At y={drop + 26}>
        {dark && <Glow radius={90} color="#ff9440" strength={0.5} />}
        <path d="M-11-28h22v56h-22M-1 28h2v8l4 26h-10l4-26" fill="#f2b64c" />
        <ellipse rx="31" ry="24" fill="#e2412f" />
        <ellipse rx="21" ry="24" fill={dark ? "#ff7a3d" : "#ee5a3c"} />
        <ellipse rx="9" ry="24" fill={dark ? "#ffb45e" : "#f7794a"} />
      </At>
    </At>
  );
}

/** @param {Place & {tint: Tint}} props */
export function Bridge({ tint, ...place }) {
  const deck = "M-200 0C-120-20-90-104 0-104S120-20 200 0";
  const arch = `${deck}H72A72 72 0 0 0-72 0`;
  return (
    <At {...place}>
      <g transform="scale(1 -.8)">
        <Fill d={arch} tint={tint} opacity={0.3} />
      </g>
      <At y={-8}>
        <path
          d={deck}
          fill="none"
          stroke={usePalette().paint(tint)}
          stroke-width="20"
          stroke-dasharray="5 21"
          stroke-linecap="butt"
        />
      </At>
      <At y={-16}>
        <Line d={deck} tint={tint} width={4} />
      </At>
      <Fill d={arch} tint={tint} />
      <Line d="M79 0A79 79 0 0 0-79 0" width={3} dash="14 7" opacity={0.7} />
    </At>
  );
}
