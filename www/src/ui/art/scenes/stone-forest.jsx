import { Tower } from "../scenery/buildings.jsx";
import { Boat, Peak, Pine, Water } from "../scenery/land.jsx";
import { Fill } from "../scenery/paint.jsx";
import { Landscape, repeat } from "../scenery/placing.jsx";
import { Birds, Cloud, Mist, Sky, Sun } from "../scenery/sky.jsx";

const DAY = { zenith: "#b7e0e0", haze: "#fdf3d6", far: "#55aeb0", near: "#135a70" };
const NIGHT = { zenith: "#06182a", haze: "#245468", far: "#123c50", near: "#051b28" };

/** @param {{dark: boolean}} props */
export default function StoneForest({ dark }) {
  return (
    <Sky dark={dark} day={DAY} night={NIGHT}>
      <Landscape>
        <Sun x={30} y={290} color="#ffb787" />
        <Cloud x={-420} y={220} />
        <Cloud x={440} y={250} size={0.9} flip />
        {repeat(-760, 760, 152, (x, n) => (
          <Peak
            shape="pillar"
            x={x}
            y={700}
            size={0.66 + ((n * 3) % 5) * 0.09}
            flip={n % 2 === 0}
            tint={0.3}
            mist={1}
          />
        ))}
        <Mist x={-20} y={540} size={1.3} />
        {[-560, -350, -130, 250, 480].map((x, n) => (
          <Peak
            shape="pillar"
            x={x}
            y={760}
            size={0.95 + (n % 3) * 0.1}
            flip={n % 2 === 1}
            tint={0.62}
            foot="#e4eec0"
          />
        ))}
        <Tower x={-130} y={354} size={0.36} roof={1} />
        <Water y={750} tint={0.15} foot={0.66} />
        {[-560, -350, -130, 250, 480].map((x) => (
          <Fill d={`M${x - 160} 751c70 20 80 170 160 170s90-150 160-170`} tint={0.6} opacity={0.18} />
        ))}
        <Birds x={40} y={420} size={0.9} />
        <Boat x={50} y={850} size={1.1} tint={1} />
        <Peak shape="pillar" x={-730} y={1010} size={1.9} tint={0.95} foot="#6fbf9c" />
        <Pine x={-590} y={660} size={0.9} turn={30} tint={1} />
        <Peak shape="pillar" x={720} y={1010} size={1.7} flip tint={0.9} foot="#6fbf9c" />
        <Pine x={718} y={404} size={0.8} flip tint={1} />
        <Mist x={-600} y={800} />
        <Mist x={600} y={700} flip />
      </Landscape>
    </Sky>
  );
}
