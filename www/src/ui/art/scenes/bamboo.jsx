import { Hills, Peak } from "../scenery/land.jsx";
import { Fill, Line } from "../scenery/paint.jsx";
import { At, Corner, disc, Landscape, repeat, scatter } from "../scenery/placing.jsx";
import { Leaves } from "../scenery/plants.jsx";
import { Mist, Sky, Specks, Sun } from "../scenery/sky.jsx";

const DAY = { zenith: "#cdeab0", haze: "#fbfadf", far: "#8cc474", near: "#26693c" };
const NIGHT = { zenith: "#07201c", haze: "#27523c", far: "#173d2b", near: "#051a12" };

/** @param {import("../scenery/placing.jsx").Place & {depth: number}} props */
function Stalk({ depth, ...place }) {
  const joints = repeat(-1900, 0, 150, (y) => `M-13 ${y}h26q-4 72 0 144h-26q4-72 0-144`);
  return (
    <At {...place}>
      <Fill d={joints.join("")} tint={depth} />
      <Line d="M-5 130V-1900" width={3} dash="104 46" opacity={depth * 0.4} />
      {repeat(-1450, -400, 300, (y, n) => (
        <Leaves y={y} flip={n % 2 === 0} turn={n * 9 - 24} size={0.95} tint={depth} />
      ))}
    </At>
  );
}

function Panda() {
  return (
    <At x={110} y={872} size={0.95}>
      <Fill d={disc(0, -42, 50)} tint="#fffdf5" />
      <Fill
        d={disc(-32, -140, 15) + disc(32, -140, 15) + disc(-42, -4, 20) + disc(42, -4, 20)}
        tint="#22302b"
      />
      <Line d="M-40-72q-14 28 16 34M40-72q18 12 2 26" tint="#22302b" width={25} />
      <Fill d="M-46-104a46 41 0 0 1 92 0c0 26-22 36-46 36s-46-10-46-36" tint="#fffdf5" />
      <Line d="M-16-112l-5 8M16-112l5 8" tint="#22302b" width={17} />
      <Fill d={disc(-16, -111, 3) + disc(16, -111, 3)} tint="#fffdf5" />
      <Line d="M-3-95h6l-3 3z" tint="#22302b" width={5} />
      <Line d="M-8-84q5 3 8-3q3 6 8 3" tint="#22302b" />
      <Line d="M28-22l36-80" tint="#4c9a4a" width={5} />
      <Leaves x={62} y={-98} size={0.34} turn={-60} tint="#4c9a4a" />
    </At>
  );
}

/** @param {{dark: boolean}} props */
export default function Bamboo({ dark }) {
  return (
    <Sky dark={dark} day={DAY} night={NIGHT}>
      <Landscape>
        <Sun x={-40} y={280} />
        <Peak x={-260} y={760} size={1.4} tint={0.25} />
        <Peak x={300} y={780} size={1.6} tint={0.3} flip />
        {scatter(15, (a, b, c) => (
          <Stalk x={a * 1600 - 800} y={800 + b * 90} size={0.5} turn={c * 6 - 3} depth={0.2} />
        ))}
        <Hills heights={[760, 730, 790, 770, 740, 780, 750]} tint={0.36} />
        {[-680, -520, -350, -170, 300, 470, 620].map((x, n) => (
          <Stalk x={x} y={800 + (n % 3) * 40} size={0.75} turn={(n % 3) * 2 - 2} depth={0.44} />
        ))}
        <Mist x={-60} y={700} size={1.3} />
        <Hills heights={[820, 860, 890, 870, 850, 880, 810]} tint={0.6} mist={0.3} />
        <Panda />
        <Hills heights={[900, 950, 930, 970, 950, 920, 890]} tint={0.85} mist={0.1} />
        {dark && <Specks count={50} color="#e6f59aaa" radius={3.4} top={400} />}
      </Landscape>
      <Corner bottom>
        <Stalk x={110} y={60} size={1.15} turn={2} depth={0.68} />
        <Stalk x={24} size={1.5} turn={-1} depth={0.9} />
      </Corner>
      <Corner bottom right>
        <Stalk x={40} y={110} size={1.4} turn={1.5} depth={0.8} />
      </Corner>
    </Sky>
  );
}
