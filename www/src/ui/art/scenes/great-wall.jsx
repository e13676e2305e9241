import { Tower } from "../scenery/buildings.jsx";
import { Hills, Peak, skyline } from "../scenery/land.jsx";
import { Fill, Lamp, Line, Wash } from "../scenery/paint.jsx";
import { At, Corner, Landscape, repeat } from "../scenery/placing.jsx";
import { Bough, Tree } from "../scenery/plants.jsx";
import { Birds, Cloud, Mist, Sky, Sun } from "../scenery/sky.jsx";

const DAY = { zenith: "#ffd9a0", haze: "#fff4dc", far: "#eaa562", near: "#9c3f28" };
const NIGHT = { zenith: "#1c1024", haze: "#5c3438", far: "#452426", near: "#1d0d10" };
const RIDGE = [600, 680, 620, 720, 690, 600, 690, 730, 620];
const NEAR_RIDGE = [760, 730, 830, 850, 790, 860, 880, 770, 800];
const MAPLE = "M0 26L-3 12-20 16-14 6-30-6-17-8-19-22-8-14 0-32 8-14 19-22 17-8 30-6 14 6 20 16 3 12";

/**
 * The wall along a ridge, with a watchtower on some of the ridge's points.
 * @param {{heights: number[], size: number, towers: number[], stone: string}} props
 */
function Wall({ heights, size, towers, stone }) {
  const above = (/** @type {number} */ rise) => skyline(heights.map((y) => y - rise * size));
  return (
    <>
      <g stroke-linecap="butt">
        <Line d={above(28)} tint={stone} width={16 * size} dash={`${11 * size} ${8 * size}`} />
        <Line d={above(10)} tint={stone} width={36 * size} />
        <Line d={above(18)} tint="#9c6a48" width={2 * size} opacity={0.5} />
        <Line d={above(7)} tint="#9c6a48" width={5 * size} opacity={0.2} dash={`${14 * size} ${22 * size}`} />
      </g>
      {towers.map((n) => (
        <At x={n * 205 - 820} y={heights[n]} size={size}>
          <Tower y={-72} size={0.7} roof={1} />
          <Wash d="M-44 30l6-112h12v9h9v-9h12v9h10v-9h12v9h9v-9h12l6 112" tint={stone} foot="#c99a6c" />
          <Lamp d="M-22-36v-14a7 7 0 0 1 14 0v14M8-36v-14a7 7 0 0 1 14 0v14" tint="#7a4630" />
        </At>
      ))}
    </>
  );
}

/** @param {{dark: boolean}} props */
export default function GreatWall({ dark }) {
  return (
    <Sky dark={dark} day={DAY} night={NIGHT}>
      <Landscape>
        <Sun x={-60} y={350} size={1.3} color="#ff9d6b" />
        <Cloud x={480} y={250} size={1.1} flip />
        <Cloud x={110} y={420} size={0.7} />
        <Birds x={60} y={270} />
        <Peak x={-560} y={680} size={1.2} tint={0.35} />
        <Peak x={-130} y={700} tint={0.4} flip />
        <Peak x={520} y={700} size={1.35} tint={0.42} />
        <Wall heights={RIDGE} size={0.55} towers={[2, 5, 7]} stone="#ecd0a4" />
        <Hills heights={RIDGE} tint={0.55} />
        <Mist x={-330} y={750} />
        <Mist x={330} y={740} flip />
        <Wall heights={NEAR_RIDGE} size={1.1} towers={[1, 4, 7]} stone="#f6e2bc" />
        <Hills heights={NEAR_RIDGE} tint={0.8} foot={0.55} reach={0.9} />
        {repeat(-780, 780, 104, (x, n) => (
          <Tree
            x={x}
            y={1010 + (n % 3) * 18}
            size={0.85 + Math.abs(x) / 1100}
            tint={n % 2 ? "#d9502f" : "#ee9433"}
            light={n % 2 ? "#ee7440" : "#f8bb50"}
          />
        ))}
      </Landscape>
      <Corner>
        <Bough bud={<Fill d={MAPLE} tint="#e2502f" />} />
      </Corner>
    </Sky>
  );
}
