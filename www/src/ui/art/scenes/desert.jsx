import { Tower } from "../scenery/buildings.jsx";
import { Hills } from "../scenery/land.jsx";
import { Fill, Line, Wash } from "../scenery/paint.jsx";
import { At, Landscape } from "../scenery/placing.jsx";
import { Tree } from "../scenery/plants.jsx";
import { Cloud, Mist, Sky, Sun } from "../scenery/sky.jsx";

const DAY = { zenith: "#9fd2d8", haze: "#ffeec8", far: "#f2bd6e", near: "#b8642c" };
const NIGHT = { zenith: "#0d1230", haze: "#4f4878", far: "#54456a", near: "#201830" };

/** @param {import("../scenery/placing.jsx").Place & {depth: number}} props */
function Dune({ depth, ...place }) {
  return (
    <At {...place}>
      <Wash
        d="M-620 60C-300 20-160-120 0-170C160-110 320 20 640 60V400H-620"
        tint={depth}
        mist={0.5}
        reach={0.5}
      />
      <Wash
        d="M0-170C60-110-90-70-20-10S200 60 120 130C300 110 480 70 640 60C320 20 160-110 0-170"
        tint={depth + 0.2}
        foot={depth * 0.6}
      />
      <Line d="M-620 60C-300 20-160-120 0-170C60-110-90-70-20-10" />
      <Line d="M-260 10q60-10 110-44M-230 36q60-10 110-44M-190 58q50-8 90-36" opacity={0.5} />
    </At>
  );
}

/** @param {import("../scenery/placing.jsx").Place} place */
function Camel(place) {
  return (
    <At {...place}>
      <Fill
        d="M-36-44q0-14 8-18q6-20 16-2q4 4 8 0q10-18 16 2q6 12 16 8q6-4 4-20q2-10 12-8l12 6q0 6-12 6q4 30-24 38l-4 4h-46z"
        tint="#5a2c1a"
      />
      <Line
        d="M-31-40l-5 20 1 20M-24-36l4 18-4 18M10-36l-3 18-2 18M16-38l8 18 1 20"
        tint="#5a2c1a"
        width={4.5}
      />
      <Fill d="M-17-62h18v24h-18" tint="#2f9aa0" />
    </At>
  );
}

/** @param {{dark: boolean}} props */
export default function Desert({ dark }) {
  return (
    <Sky dark={dark} day={DAY} night={NIGHT}>
      <Landscape>
        <Sun x={70} y={400} size={1.6} color="#ffb06b" />
        <Mist x={-90} y={380} />
        <Cloud x={-520} y={260} />
        <Cloud x={560} y={300} size={0.8} flip />
        <Dune x={-480} y={640} size={0.8} depth={0.34} />
        <Dune x={560} y={640} size={0.9} depth={0.38} />
        <Dune x={-110} y={690} size={0.9} depth={0.45} />
        <Hills heights={[720, 700, 730, 740, 720, 700, 730]} tint={0.36} />
        <Tree x={215} y={738} size={0.5} tint="#5fa878" light="#8cc48a" />
        <Tower x={150} y={740} size={0.7} storeys={3} roof={1} />
        <Wash d="M-90 750c20 44 220 50 300-2c-90 6-220 8-300 2" tint="#4fb8c0" foot="#9fe0d8" />
        <Dune x={-700} y={840} size={1.1} depth={0.56} />
        <Dune x={720} y={860} size={1.2} depth={0.58} flip />
        <Hills heights={[930, 900, 872, 856, 872, 920, 900]} tint={0.62} mist={0.35} />
        <Camel x={-150} y={872} />
        <Camel x={-40} y={864} />
        <Camel x={70} y={864} />
        <Hills heights={[950, 985, 960, 930, 965, 990, 950]} tint={0.8} mist={0.2} />
      </Landscape>
    </Sky>
  );
}
