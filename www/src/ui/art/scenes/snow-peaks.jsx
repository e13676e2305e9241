import { Tower } from "../scenery/buildings.jsx";
import { Hills } from "../scenery/land.jsx";
import { Fill, Wash } from "../scenery/paint.jsx";
import { At, Landscape, scatter } from "../scenery/placing.jsx";
import { Cloud, Mist, Sky, Specks, Sun } from "../scenery/sky.jsx";

const DAY = { zenith: "#9ec8f0", haze: "#f1f6fd", far: "#93b4de", near: "#34588f" };
const NIGHT = { zenith: "#08122e", haze: "#2d4578", far: "#22366a", near: "#0a1433" };

/** @param {import("../scenery/placing.jsx").Place & {depth: number}} props */
function Summit({ depth, ...place }) {
  return (
    <At {...place}>
      <Wash d="M-330 0l150-170 44 22L0-330l96 140 50-26L330 0" tint={depth + 0.1} mist={0.7} />
      <Wash
        d="M0-330l96 140 50-26 70 82-62-24-14 44-54-36-30 50-44-70-50 56-20-50-74 16z"
        tint="#ffffff"
        foot="#e6f0fc"
      />
      <Fill d="M0-330l-22 96 30 64-26 70L30 0h300L146-216l-50 26" tint="#3f74d0" opacity={0.2} />
    </At>
  );
}

/** @param {import("../scenery/placing.jsx").Place & {depth: number}} props */
function Fir({ depth, ...place }) {
  return (
    <At {...place}>
      <Fill d="M0-150l30 52H18l26 46H28l30 46H6V8H-6V-6h-52l30-46h-16l26-46h-12" tint={depth} />
      <Fill
        d="M0-152l22 40q-12 6-22-4q-10 10-22 4M-18-98h36l14 24q-18 6-32-8q-14 14-32 8M-28-52h56l14 22q-24 6-42-8q-18 14-42 8"
        tint="#ffffff"
      />
    </At>
  );
}

/** @param {{dark: boolean}} props */
export default function SnowPeaks({ dark }) {
  return (
    <Sky dark={dark} day={DAY} night={NIGHT}>
      <Landscape>
        <Sun x={140} y={260} />
        <Cloud x={-480} y={230} size={1.1} />
        <Cloud x={580} y={270} size={0.9} flip />
        <Summit x={330} y={690} depth={0.4} flip />
        <Summit x={-620} y={720} size={1.2} depth={0.5} />
        <Summit x={700} y={740} size={1.2} depth={0.55} />
        <Summit x={-70} y={740} size={1.4} depth={0.66} />
        <Mist x={120} y={620} size={1.2} />
        <Mist x={-480} y={640} flip />
        <Hills heights={[700, 730, 760, 740, 700, 750, 720]} tint="#ffffff" foot={0.4} />
        <Tower x={130} y={730} size={0.8} storeys={2} width={44} roof={0.9} />
        {scatter(16, (a, b) => (
          <Fir x={a * 1600 - 800} y={780 + b * 30} size={0.36 + b * 0.2} depth={0.66} />
        ))}
        <Hills heights={[800, 850, 830, 860, 890, 840, 800]} tint="#ffffff" foot={0.45} reach={0.9} />
        {[-740, -630, -200, 210, 620, 730].map((x, n) => (
          <Fir x={x} y={950} size={Math.abs(x) / 700 + 0.6 + (n % 2) * 0.15} depth={0.95} />
        ))}
        <Hills heights={[920, 950, 940, 970, 935, 950, 915]} tint="#ffffff" foot={0.25} reach={1} />
        <Specks count={110} color={dark ? "#ffffff66" : "#ffffffdd"} radius={4.5} />
      </Landscape>
    </Sky>
  );
}
