import { Bridge, Lantern, Tower } from "../scenery/buildings.jsx";
import { Boat, Peak, Water } from "../scenery/land.jsx";
import { Fill, Lamp, Line, Wash } from "../scenery/paint.jsx";
import { At, Corner, disc, Landscape } from "../scenery/placing.jsx";
import { Tree, Willow } from "../scenery/plants.jsx";
import { Birds, Cloud, Mist, Sky, Sun } from "../scenery/sky.jsx";

const DAY = { zenith: "#b4d3ea", haze: "#f8f2e6", far: "#8fb2c8", near: "#35586f" };
const NIGHT = { zenith: "#0b152c", haze: "#33456b", far: "#1f3050", near: "#0a1426" };

/**
 * A white house under stepped gables.
 * @param {import("../scenery/placing.jsx").Place & {lantern?: boolean}} props
 */
function House({ lantern, ...place }) {
  return (
    <At {...place}>
      <Wash d="M-70 0v-130h24v-28h24v-26h44v26h24v28h24V0" tint="#ffffff" foot="#dfe3de" />
      <Wash d="M70 0v-92h110V0" tint="#d5dbdc" foot="#eef0ea" />
      <Fill d="M70-88v-40h96q6 26 26 34l-4 6" tint="#3d4b5c" />
      <Line
        d="M-80-136q4 6 34 6M-56-164q4 6 34 6M-32-190q4 6 32 6t32-6M56-164q-4 6-34 6M80-136q-4 6-34 6M-26-58q26-4 52 0"
        tint="#3d4b5c"
        width={7}
      />
      <Lamp
        d={`M-40-108h20v24h-20M20-108h20v24h-20M92-66h26v28h-26M132-66h26v28h-26${disc(0, -146, 8)}`}
        tint="#5f7080"
      />
      <Fill d="M-16 0v-50h32V0" tint="#8a4b3a" />
      <Fill d="M-76-2h262v18H-76" tint={0.75} />
      <Fill d="M-70 16h250v70H70v50H-70" tint="#ffffff" opacity={0.2} />
      {lantern && <Lantern x={184} y={-90} size={0.42} />}
    </At>
  );
}

/** @param {{dark: boolean}} props */
export default function RiverTown({ dark }) {
  return (
    <Sky dark={dark} day={DAY} night={NIGHT}>
      <Landscape>
        <Sun x={-70} y={290} />
        <Cloud x={420} y={240} size={1.1} />
        <Cloud x={-560} y={330} size={0.8} flip />
        <Birds x={60} y={360} size={0.8} />
        <Peak x={-420} y={690} size={1.2} tint={0.35} />
        <Peak x={140} y={690} size={1.1} tint={0.42} flip />
        <Peak x={660} y={690} size={1.3} tint={0.3} />
        <Tower x={60} y={680} size={0.8} storeys={5} roof={0.62} wall={0.45} />
        <Mist x={-100} y={590} />
        <Water y={680} tint={0.2} foot={0.72} />
        {[-470, -330, -190, 130, 270, 410].map((x, n) => (
          <House x={x} y={690} size={0.56} flip={n % 2 === 1} />
        ))}
        <Tree x={-430} y={770} size={1.3} tint="#7fb582" light="#a5cf96" />
        <Tree x={470} y={770} size={1.2} tint="#f2aab8" light="#fbcdd3" />
        <Bridge y={770} tint="#93a1ab" />
        <House x={-340} y={770} size={0.9} lantern />
        <House x={340} y={770} size={0.9} flip lantern />
        <House x={-720} y={830} size={1.35} lantern />
        <House x={730} y={840} size={1.4} flip lantern />
        <Boat x={-30} y={890} size={1.2} tint={1} />
      </Landscape>
      <Corner>
        <Willow tint="#6aa870" light="#a5cf8c" />
      </Corner>
    </Sky>
  );
}
