import { Lantern, Tower } from "../scenery/buildings.jsx";
import { Peak, Water } from "../scenery/land.jsx";
import { Fill, Glow, Line } from "../scenery/paint.jsx";
import { At, Corner, Landscape, repeat, scatter } from "../scenery/placing.jsx";
import { Cloud, Sky, Sun } from "../scenery/sky.jsx";

const DAY = { zenith: "#cdb4ee", haze: "#ffe6dc", far: "#b48ad0", near: "#56347e" };
const NIGHT = { zenith: "#130a2e", haze: "#55306e", far: "#371d55", near: "#150a26" };

/** @param {import("../scenery/placing.jsx").Place & {color: string}} props */
function Firework({ color, ...place }) {
  const rays = (/** @type {number} */ from, /** @type {number} */ to, /** @type {number} */ first) =>
    repeat(first, 6.28, 0.393, (angle) => {
      const [x, y] = [Math.cos(angle), Math.sin(angle)];
      return `M${x * from} ${y * from}L${x * to} ${y * to}`;
    }).join("");
  return (
    <At {...place}>
      <Glow radius={130} color={color} strength={0.3} />
      <path d={rays(16, 44, 0) + rays(52, 78, 0.196) + rays(88, 89, 0)} stroke={color} stroke-width="3.4" />
    </At>
  );
}

/** @param {import("../scenery/placing.jsx").Place} place */
function SkyLantern(place) {
  return (
    <At {...place}>
      <Glow radius={46} color="#ffb35e" strength={0.5} />
      <path d="M-9 14C-20-10-14-18 0-18S20-10 9 14q-9 3-18 0" fill="#ffb866" />
      <ellipse cy="13" rx="8" ry="3" fill="#fff3c4" />
    </At>
  );
}

function Garland() {
  return (
    <>
      <Line d="M-10 170Q200 170 380-10" tint="#7a3b2e" width={3} />
      <Lantern x={60} y={166} size={1.35} drop={40} />
      <Lantern x={180} y={130} size={1.1} />
      <Lantern x={286} y={68} size={0.9} />
    </>
  );
}

/** @param {{dark: boolean}} props */
export default function Lanterns({ dark }) {
  return (
    <Sky dark={dark} day={DAY} night={NIGHT}>
      <Landscape>
        <Sun y={330} size={1.3} />
        <Firework x={-470} y={330} color={dark ? "#ffd27a" : "#ffffff"} />
        <Firework x={520} y={380} size={0.8} color={dark ? "#ff8fb8" : "#ffffff"} />
        <Cloud x={70} y={400} size={0.8} />
        <Peak x={-560} y={740} size={1.1} tint={0.35} />
        <Peak x={480} y={740} size={1.2} tint={0.38} flip />
        <Peak x={-120} y={740} size={0.9} tint={0.3} />
        {scatter(22, (a, b, c) => (
          <SkyLantern x={a * 1600 - 690} y={200 + b * 420} size={0.35 + c * 0.55} />
        ))}
        {repeat(-780, 780, 130, (x, n) => (
          <Tower x={x} y={770} size={0.75} storeys={1 + ((n * 2) % 3)} width={46} roof={0.62} wall={0.48} />
        ))}
        <Tower y={790} size={1.2} storeys={4} width={58} roof={1} />
        <Tower x={-660} y={790} size={1.35} storeys={3} width={60} roof={1} />
        <Tower x={670} y={790} size={1.35} storeys={2} width={70} roof={1} />
        <Water y={800} tint={0.5} foot={0.95} />
        <Fill d="M-820 786H820v20H-820" tint={0.9} />
        {[-660, 0, 670].map((x) => (
          <path
            d={repeat(
              0,
              5,
              1,
              (n) => `M${x - 70 + n * 9 + (n % 2) * 14} ${822 + n * 20}h${130 - n * 20}`,
            ).join("")}
            stroke="#ffc873"
            stroke-width="5"
            opacity=".4"
          />
        ))}
        {scatter(12, (a, b) => (
          <SkyLantern x={a * 1500 - 620} y={860 + b * 120} size={0.5 + b * 0.3} />
        ))}
      </Landscape>
      <Corner>
        <Garland />
      </Corner>
      <Corner right>
        <Garland />
      </Corner>
    </Sky>
  );
}
