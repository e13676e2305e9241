import { Tower } from "../scenery/buildings.jsx";
import { Hills, Peak, Pine, skyline } from "../scenery/land.jsx";
import { Line } from "../scenery/paint.jsx";
import { At, Landscape, repeat } from "../scenery/placing.jsx";
import { Birds, Cloud, Mist, Sky, Specks, Sun } from "../scenery/sky.jsx";

const DAY = { zenith: "#a5dcd6", haze: "#fbf6d9", far: "#6fbf9c", near: "#1d7358" };
const NIGHT = { zenith: "#081c2a", haze: "#24565a", far: "#16443f", near: "#06201e" };

/**
 * A hill with rows of tea bushes.
 * @param {{heights: number[], depth: number, gap: number}} props
 */
function Terraces({ heights, depth, gap }) {
  return (
    <>
      <Hills heights={heights} tint={depth} foot="#c5e08a" reach={0.8} />
      {repeat(1, 5, 1, (row) => {
        const line = skyline(heights.map((y) => y + row * gap * (1 + row * 0.08)));
        return (
          <>
            <Line d={line} tint={depth + 0.06} width={gap * 0.5} />
            <At y={-gap * 0.12}>
              <Line d={line} tint={depth + 0.06} width={gap * 0.62} dash={`0 ${gap * 0.46}`} />
            </At>
          </>
        );
      })}
    </>
  );
}

/** @param {{dark: boolean}} props */
export default function TeaHills({ dark }) {
  return (
    <Sky dark={dark} day={DAY} night={NIGHT}>
      <Landscape>
        <Sun x={130} y={270} />
        <Cloud x={-520} y={250} size={1.2} />
        <Cloud x={560} y={210} flip />
        <Cloud x={-150} y={200} size={0.7} />
        <Peak x={-620} y={640} size={1.3} tint={0.35} />
        <Peak x={330} y={640} size={1.1} tint={0.3} flip />
        <Peak x={-130} y={660} size={1.35} tint={0.45} />
        <Peak x={680} y={680} size={1.5} tint={0.5} />
        <Mist x={90} y={500} />
        <Mist x={-500} y={520} flip />
        <Birds x={20} y={340} size={0.8} />
        <Hills heights={[600, 560, 630, 650, 610, 560, 620, 660, 600]} tint={0.42} />
        <Tower x={170} y={570} size={0.62} storeys={4} roof={0.9} />
        <Pine x={228} y={572} size={0.5} tint={0.7} />
        <Terraces heights={[620, 690, 650, 680, 750, 720, 660]} depth={0.52} gap={20} />
        <Tower x={-640} y={760} size={0.9} roof={0.95} />
        <Pine x={-730} y={760} tint={0.9} />
        <Terraces heights={[740, 780, 870, 820, 770, 830, 790]} depth={0.66} gap={30} />
        <Terraces heights={[930, 880, 890, 950, 970, 900, 870]} depth={0.84} gap={42} />
        {dark && <Specks count={40} color="#e6f59a99" radius={3} top={600} />}
      </Landscape>
    </Sky>
  );
}
