import { CHINESE_NAME, LATIN_NAME } from "./wordmark.js";

const NAME = "Lianliankan 连连看";
const PATH = "M146 250V104H366V190";

/** @param {{x: number, y: number}} props Its middle. */
function Tile({ x, y }) {
  return (
    <g transform={`translate(${x} ${y})`}>
      <rect x="-88" y="-62" width="176" height="180" rx="40" fill="#04362f" opacity=".3" />
      <rect x="-88" y="-76" width="176" height="180" rx="40" fill="#e3b970" />
      <rect x="-88" y="-88" width="176" height="174" rx="40" fill="#fffbf0" />
      {[0, 72, 144, 216, 288].map((turn) => (
        <circle cy="-36" r="28" fill="#ee4b62" transform={`rotate(${turn})`} />
      ))}
      <circle r="24" fill="#fffbf0" />
      <circle r="14" fill="#ffc53d" />
    </g>
  );
}

/** Two tiles, joined by a path of two turns. `www/art/draw-icons.js` makes the app's icons from it. */
export function Emblem() {
  return (
    <>
      <g fill="none" stroke="#ffd84d" stroke-linecap="round" stroke-linejoin="round">
        <path d={PATH} stroke-width="58" opacity=".25" />
        <path d={PATH} stroke-width="30" />
        <path d={PATH} stroke-width="10" stroke="#fffbe6" />
      </g>
      <Tile x={146} y={326} />
      <Tile x={366} y={266} />
    </>
  );
}

/** @param {{radius?: number}} props The hills behind the emblem, on a square with corners of this radius. */
export function Ground({ radius: r = 112 }) {
  const foot = `V${512 - r}a${r} ${r} 0 0 1 ${-r} ${r}H${r}a${r} ${r} 0 0 1 ${-r} ${-r}`;
  return (
    <>
      <rect width="512" height="512" rx={r} fill="#16a08a" />
      <path d={`M0 250C70 150 130 170 190 220S250 180 300 190S430 260 512 170${foot}`} fill="#0f8a7b" />
      <path d={`M0 370C120 300 220 420 330 390S460 330 512 340${foot}`} fill="#0a6a66" />
    </>
  );
}

/** The width of the lettering. */
const ROOM = 980;

/** @param {{title: string}} props The game's name in the player's language. It is drawn if it is English or Chinese. */
export function Logo({ title }) {
  const isDrawn = NAME.includes(title);
  // Han and Hangul are an em wide, and bold letters of other scripts about two thirds of that.
  const ems = title.length * (/[\p{sc=Han}\p{sc=Hangul}]/u.test(title) ? 1 : 0.62);
  return (
    <svg class="logo" viewBox="0 0 1600 512" role="img" aria-label={isDrawn ? NAME : title}>
      <Ground />
      <Emblem />
      <g fill="currentColor">
        {isDrawn ? (
          <path d={CHINESE_NAME} />
        ) : (
          <text x="1090" y="280" font-size={Math.min(280, ROOM / ems)} font-weight="800" text-anchor="middle">
            {title}
          </text>
        )}
        <path d={LATIN_NAME} />
      </g>
    </svg>
  );
}
