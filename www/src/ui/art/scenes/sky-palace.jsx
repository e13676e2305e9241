import { Tower } from "../scenery/buildings.jsx";
import { Peak, Pine } from "../scenery/land.jsx";
import { Line, Wash } from "../scenery/paint.jsx";
import { At, disc, Landscape, repeat } from "../scenery/placing.jsx";
import { Cloud, Crane, Sky, Sun } from "../scenery/sky.jsx";

const DAY = { zenith: "#86bdf5", haze: "#fff1dc", far: "#8fb0ec", near: "#4a5fb4" };
const NIGHT = { zenith: "#0a0e36", haze: "#3d3f8a", far: "#2c3274", near: "#12153f" };

/**
 * A bank of cloud across the landscape.
 * @param {{y: number, radius: number, shade: number}} props
 */
function CloudBank({ y, radius, shade }) {
  const puffs = repeat(-860, 860, radius * 1.35, (x, n) => ({
    x,
    top: y + Math.sin(n * 2.1 + y) * radius * 0.35 - Math.abs(x) / 14,
    r: radius * (0.9 + 0.25 * Math.sin(n * 1.3)),
  }));
  const curls = puffs
    .filter((_, n) => n % 2)
    .map(
      ({ x, top, r }) =>
        `M${x - r * 0.6} ${top}a${r * 0.55} ${r * 0.55} 0 1 1 ${r * 0.9} ${r * 0.1}a${r * 0.25} ${r * 0.25} 0 1 1 ${-r * 0.3} ${-r * 0.36}`,
    );
  return (
    <>
      <Wash
        d={`${puffs.map(({ x, top, r }) => disc(x, top, r)).join("")}M-820 ${y - 30}H820v230H-820`}
        tint="#ffffff"
        foot={shade}
        reach={0.85}
      />
      <Line d={curls.join("")} tint={shade + 0.1} width={2.5} opacity={0.55} />
    </>
  );
}

/** @param {import("../scenery/placing.jsx").Place & {children: import("preact").ComponentChildren}} props */
function Island({ children, ...place }) {
  return (
    <At {...place}>
      <Wash
        d="M-130 0H130C110 40 80 30 66 80S20 110 0 170C-24 110-50 120-66 70S-116 44-130 0"
        tint={0.9}
        foot={0.4}
      />
      {children}
      <Line d="M-128 2H128" tint="#fff6e0" width={12} />
      <Cloud x={-90} y={70} size={0.6} flip />
    </At>
  );
}

/** @param {{dark: boolean}} props */
export default function SkyPalace({ dark }) {
  return (
    <Sky dark={dark} day={DAY} night={NIGHT}>
      <Landscape>
        <Sun y={400} size={2.1} color="#ffe9ae" />
        <Cloud x={-460} y={220} size={1.2} />
        <Cloud x={480} y={240} flip />
        <Peak x={-380} y={780} size={1.05} tint={0.6} />
        <Peak x={370} y={780} size={0.9} tint={0.6} flip />
        <CloudBank y={740} radius={48} shade={0.36} />
        <Island y={560} size={1.25}>
          <Tower x={-84} size={0.6} roof="#e8a92f" />
          <Tower x={84} size={0.6} roof="#e8a92f" />
          <Tower storeys={3} width={52} roof="#e8a92f" />
        </Island>
        <Island x={-660} y={480} size={0.8}>
          <Tower x={-20} storeys={2} roof="#e8a92f" />
          <Pine x={74} size={0.8} tint="#2f8a78" />
        </Island>
        <Island x={660} y={520} size={0.72} flip>
          <Tower storeys={4} roof="#e8a92f" />
        </Island>
        <Crane x={-140} y={270} size={0.8} />
        <Crane x={160} y={220} size={0.55} flip />
        <Crane x={-480} y={620} size={0.7} />
        <CloudBank y={860} radius={66} shade={0.45} />
        <CloudBank y={990} radius={86} shade={0.5} />
      </Landscape>
    </Sky>
  );
}
