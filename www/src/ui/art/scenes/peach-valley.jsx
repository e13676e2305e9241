import { Tower } from "../scenery/buildings.jsx";
import { Boat, Hills, Peak } from "../scenery/land.jsx";
import { Wash } from "../scenery/paint.jsx";
import { Corner, Landscape, repeat } from "../scenery/placing.jsx";
import { Blossom, Bough, Tree } from "../scenery/plants.jsx";
import { Birds, Cloud, Mist, Sky, Specks, Sun } from "../scenery/sky.jsx";

const DAY = { zenith: "#ffd0c4", haze: "#fff5e4", far: "#f0a9a0", near: "#a8566a" };
const NIGHT = { zenith: "#1f1029", haze: "#5e3554", far: "#45233f", near: "#1c0d1e" };
const PINK = { tint: "#f58fa6", light: "#fdbfca" };
const PALE = { tint: "#fbc0c8", light: "#ffe1e0" };

/** @param {{dark: boolean}} props */
export default function PeachValley({ dark }) {
  return (
    <Sky dark={dark} day={DAY} night={NIGHT}>
      <Landscape>
        <Sun x={-110} y={320} size={1.15} />
        <Cloud x={-540} y={260} size={1.1} />
        <Cloud x={300} y={380} size={0.7} flip />
        <Peak x={-650} y={680} size={1.4} tint={0.5} />
        <Peak x={-220} y={680} size={1.05} tint={0.36} flip />
        <Peak x={190} y={690} size={1.3} tint={0.5} />
        <Peak x={640} y={690} size={1.2} tint={0.6} flip />
        <Mist x={-40} y={540} size={1.2} />
        <Birds x={-420} y={380} />
        <Hills heights={[660, 620, 660, 700, 650, 620, 670]} tint="#c4d69a" mist={0.5} />
        {repeat(-760, 760, 95, (x, n) => (
          <Tree x={x} y={712 - Math.abs(x) / 20 + (n % 3) * 12} size={0.5} {...(n % 2 ? PINK : PALE)} />
        ))}
        <Hills heights={[730, 750, 780, 760, 780, 740, 720]} tint="#a9cc8c" foot="#6fae7c" />
        <Wash
          d="M20 761C-140 800 120 830-40 880S-300 950-320 1010H220C150 950 260 900 190 850S-20 800 70 764"
          tint="#eef6ee"
          foot="#96d0d6"
        />
        <Boat x={40} y={900} size={0.85} tint={1} />
        <Tower x={-190} y={800} size={0.85} roof={1} />
        <Tree x={210} y={830} size={1.05} {...PINK} />
        <Tree x={-330} y={850} size={1.2} {...PALE} />
        <Tree x={480} y={880} size={1.4} {...PALE} />
        <Tree x={-680} y={930} size={2.1} {...PINK} />
        <Tree x={710} y={960} size={2.2} {...PINK} />
        <Specks count={46} color={dark ? "#f7a8c055" : "#f78fa899"} radius={5} />
      </Landscape>
      <Corner right>
        <Bough size={1.05} bud={<Blossom tint="#f77f9d" />} />
      </Corner>
    </Sky>
  );
}
