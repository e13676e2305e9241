// Line icons, and the small pictures that explain the rule.
import { FIRST_ICONS, Glyph } from "./button.jsx";

export const ICONS = {
  ...FIRST_ICONS,
  done: "m5 13 5 5 9-11",
  flame: "M12 2c1 5 7 7 7 13a7 7 0 0 1-14 0c0-3 2-4 3-6l2 3c2-3 1-7 2-10",
  sound: "M4 9v6h4l5 4V5L8 9zM16.5 9a4 4 0 0 1 0 6M19 6.5a8 8 0 0 1 0 11",
  silence: "M4 9v6h4l5 4V5L8 9zM17 9.5l5 5M22 9.5l-5 5",
  newGame: "M12 5v14M5 12h14",
  home: "M3 11l9-8 9 8M6 9v11h12V9M10 20v-6h4v6",
  freeze: "M12 3v18M4.2 7.5l15.6 9M4.2 16.5l15.6-9M9.5 4l2.5 2 2.5-2M9.5 20l2.5-2 2.5 2",
  hammer: "m12 3 9 9-4 4-9-9zM12.5 11.5 3 21",
  album: "M4 4h7v7H4zM13 4h7v7h-7zM4 13h7v7H4zM13 13h7v7h-7z",
  undo: "M8 5 4 9l4 4M4 9h11a5 5 0 0 1 0 10h-4",
  redo: "m16 5 4 4-4 4M20 9H9a5 5 0 0 0 0 10h4",
  restart: "M5 8a8 8 0 1 1-1 5M4 3v5h5",
  autoplay: "M4 6v12l8-6zM13 6v12l8-6z",
  lab: "M9 3h6M10 3v6L5 18a2 2 0 0 0 2 3h10a2 2 0 0 0 2-3l-5-9V3M7 15h10",
  share: "M12 15V3M8 7l4-4 4 4M5 12v8h14v-8",
  embed: "m8 7-5 5 5 5M16 7l5 5-5 5",
  records: "M7 4h10v6a5 5 0 0 1-10 0zM12 15v5M8 20h8M7 6H3q0 5 4 5M17 6h4q0 5-4 5",
  unfinished: "M12 7v5l3 2M21 12a9 9 0 1 1-18 0 9 9 0 0 1 18 0",
  settings: "M4 7h16M4 17h16M9 4v6M15 14v6",
  help: "M8 8a4 4 0 1 1 6 3.5q-2 1-2 3.5M12 19.5v.1",
  close: "m6 6 12 12M18 6 6 18",
  previous: "m15 5-7 7 7 7",
  next: "m9 5 7 7-7 7",
  star: "m12 2.5 3 6 6.5 1-4.7 4.7 1.1 6.6-5.9-3.1-5.9 3.1 1.1-6.6L2.5 9.5l6.5-1z",
};

/** @typedef {keyof typeof ICONS} IconName */

/** @param {{name?: IconName, path?: string, class?: string}} props A named icon, or any path in a square of 24. */
export function Icon({ name, path = name && ICONS[name], class: className }) {
  return <Glyph path={path} class={className} />;
}

/** @param {{count: number, label: string}} props */
export function Stars({ count, label }) {
  return (
    <span class="stars" role="img" aria-label={label}>
      {[1, 2, 3].map((nth) => (
        <Icon key={nth} name="star" class={nth <= count ? "star earned" : "star"} />
      ))}
    </span>
  );
}

const ROUTES = [
  [8, 18, 28, 18],
  [8, 9, 27, 9, 27, 27],
  [9, 27, 9, 8, 27, 8, 27, 27],
  [7, 28, 7, 8, 18, 8, 18, 28, 29, 28],
];

/** Paths with no, one, two and three turns. The last is crossed out. */
export function RulePictures() {
  return (
    <span class="rules">
      {ROUTES.map((route, turns) => (
        <svg key={turns} class={turns > 2 ? "rule refused" : "rule"} viewBox="0 0 36 36" aria-hidden="true">
          <polyline points={route.join(" ")} />
          {[route.slice(0, 2), route.slice(-2)].map(([x, y]) => (
            <rect key={`${x} ${y}`} x={x - 4.5} y={y - 5} width={9} height={10} rx={2} />
          ))}
          {turns > 2 && <path d="m25 6 7 7m0-7-7 7" />}
        </svg>
      ))}
    </span>
  );
}
