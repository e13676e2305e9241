import { Bridge, Tower } from "../scenery/buildings.jsx";
import { Boat, Peak, Pine, Water } from "../scenery/land.jsx";
import { Fill, Line, Wash } from "../scenery/paint.jsx";
import { At, Corner, Landscape, scatter } from "../scenery/placing.jsx";
import { Willow } from "../scenery/plants.jsx";
import { Cloud, Sky, Sun } from "../scenery/sky.jsx";

const DAY = { zenith: "#bfe3ea", haze: "#fff0e8", far: "#7cc4c0", near: "#1c7a6c" };
const NIGHT = { zenith: "#0a1a30", haze: "#2c4c68", far: "#173f4e", near: "#07242a" };

/** @param {import("../scenery/placing.jsx").Place & {tint: import("../scenery/palette.js").Tint}} props */
function Pad({ tint, ...place }) {
  return (
    <At {...place}>
      <Wash d="M0 0l84 22C40 46-100 40-100 0C-100-46 110-46 100 8z" tint={tint} foot="#8fd08a" reach={1.8} />
      <Line d="M0 0l-84-4M0 0l-54-22M0 0l4-28M0 0l64-20M0 0l-52 22M0 0l16 28" width={1.5} opacity={0.5} />
    </At>
  );
}

/** @param {import("../scenery/placing.jsx").Place} place */
function Lotus(place) {
  return (
    <At {...place}>
      <Line d="M0 0q-14 120 4 300" tint={0.9} width={6} />
      {[-78, 78, -50, 50, -24, 24, 0].map((turn) => (
        <At turn={turn}>
          <Wash d="M0 4C-34-20-26-62 0-88C26-62 34-20 0 4" tint="#f2648f" foot="#fff3f0" />
        </At>
      ))}
    </At>
  );
}

/** @param {{dark: boolean}} props */
export default function LotusPond({ dark }) {
  return (
    <Sky dark={dark} day={DAY} night={NIGHT}>
      <Landscape>
        <Sun x={110} y={300} color="#ffd2bd" />
        <Cloud x={-380} y={260} />
        <Cloud x={480} y={320} size={0.8} flip />
        <Peak x={-480} y={570} tint={0.35} />
        <Peak x={560} y={570} size={0.9} tint={0.4} flip />
        <Peak x={20} y={570} size={0.7} tint={0.3} />
        <Water y={560} tint={0.12} foot={0.62} />
        <Fill d="M-420 574q90-44 200-26t170 26z" tint={0.62} />
        <Tower x={-150} y={556} size={0.8} storeys={2} roof={0.95} />
        <Pine x={-240} y={552} size={0.6} tint={0.8} />
        <Bridge x={40} y={574} size={0.5} tint={0.7} />
        <Boat x={420} y={640} size={0.8} tint={0.9} />
        {scatter(20, (a, b, c) => (
          <Pad
            x={a * 1600 - 800}
            y={690 + b * 290}
            size={0.25 + b * 0.55}
            flip={c > 0.5}
            tint={0.62 + b * 0.25}
          />
        ))}
      </Landscape>
      <Corner bottom>
        <Lotus x={130} y={-270} size={1.15} />
        <Lotus x={290} y={-130} size={0.7} turn={12} />
        <Pad x={40} y={-130} size={1.5} turn={10} tint={0.85} />
        <Pad x={220} y={-20} size={1.7} tint={1} />
      </Corner>
      <Corner bottom right>
        <Lotus x={110} y={-200} turn={8} />
        <Pad x={90} y={-40} size={1.8} turn={8} tint={0.95} />
      </Corner>
      <Corner right>
        <Willow tint="#5aa868" light="#9bd084" />
      </Corner>
    </Sky>
  );
}
