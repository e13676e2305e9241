import { Tower } from "../scenery/buildings.jsx";
import { Peak, Water } from "../scenery/land.jsx";
import { Fill, Lamp, Line, Wash } from "../scenery/paint.jsx";
import { At, disc, Landscape, repeat } from "../scenery/placing.jsx";
import { Birds, Cloud, Sky, Sun } from "../scenery/sky.jsx";

const DAY = { zenith: "#8fd0f0", haze: "#fdf6e3", far: "#4fb0d8", near: "#14549a" };
const NIGHT = { zenith: "#061230", haze: "#23487a", far: "#143868", near: "#061838" };

/**
 * A row of waves, each a fan of arcs.
 * @param {{y: number, radius: number, depth: number, shift: number}} props
 */
function Waves({ y, radius, depth, shift }) {
  const arcs = (/** @type {number} */ share) => {
    const r = radius * share;
    return repeat(
      -960 + shift * radius,
      900,
      radius * 2,
      (x) => `M${x - r} ${y}a${r} ${r * 0.8} 0 0 1 ${2 * r} 0`,
    ).join("");
  };
  return (
    <>
      <Fill d={`${arcs(1)}M-820 ${y - 1}H820v90H-820`} tint={depth} />
      <Line d={arcs(0.97)} tint="#ffffff" width={radius * 0.06} opacity={0.75} />
      <Line d={arcs(0.68) + arcs(0.4)} tint="#ffffff" width={radius * 0.04} opacity={0.35} />
    </>
  );
}

/** @param {import("../scenery/placing.jsx").Place} place */
function Junk(place) {
  return (
    <At {...place}>
      <Line d="M0 0v-196M-66 0v-130M62 0v-120" tint="#5d3d3a" width={3} />
      <Wash
        d="M14-180L-22-190Q-62-120-56-36H22zM-60-122l-22-6q-26 44-22 84h48zM70-112l-18-6Q30-76 32-32h44z"
        tint="#e2502f"
        foot="#f4925a"
      />
      <Line
        d="M15-150l-54-4M17-120h-67M19-92l-74 2M20-64l-76 2M-59-96h-36M-58-70h-44M72-86H40M74-58H34"
        tint="#8c2f22"
      />
      <Fill d="M-112-40h40l8 14H70l46-14Q96 14 60 18H-70Q-104 4-112-40" tint="#5d3d3a" />
      <Lamp d={repeat(-60, 60, 24, (x) => disc(x, -12, 3.5)).join("")} tint="#f2b64c" />
    </At>
  );
}

/** @param {{dark: boolean}} props */
export default function Sea({ dark }) {
  return (
    <Sky dark={dark} day={DAY} night={NIGHT}>
      <Landscape>
        <Sun x={-90} y={420} size={1.4} color="#ffc48a" />
        <Cloud x={-540} y={280} size={1.3} />
        <Cloud x={130} y={260} size={0.9} flip />
        <Cloud x={620} y={220} flip />
        <Birds x={-160} y={270} />
        <Peak x={-600} y={610} size={0.8} tint={0.55} />
        <Peak shape="pillar" x={700} y={610} size={0.66} tint={0.66} />
        <Peak x={540} y={610} size={0.55} tint={0.5} flip />
        <Tower x={700} y={378} size={0.45} storeys={2} roof={1} />
        <Water y={600} tint={0.4} foot={0.9} />
        <Junk x={-400} y={640} size={0.36} />
        <Junk x={90} y={740} size={1.05} />
        {repeat(0, 6, 1, (n) => (
          <Waves y={770 + n * 40} radius={62} depth={0.5 + n * 0.07} shift={n % 2} />
        ))}
      </Landscape>
    </Sky>
  );
}
