// Line icons, and the small pictures that explain the rule.

export const ICONS = {
  newGame: "M12 5v14M5 12h14",
  home: "M3 11l9-8 9 8M6 9v11h12V9M10 20v-6h4v6",
  freeze: "M12 3v18M4.2 7.5l15.6 9M4.2 16.5l15.6-9M9.5 4l2.5 2 2.5-2M9.5 20l2.5-2 2.5 2",
  hammer: "m12 3 9 9-4 4-9-9zM12.5 11.5 3 21",
  album: "M4 4h7v7H4zM13 4h7v7h-7zM4 13h7v7H4zM13 13h7v7h-7z",
  hint: "M9.5 18h5M10.5 21h3M9 15c0-2-3-3-3-6a6 6 0 0 1 12 0c0 3-3 4-3 6z",
  shuffle: "M3 7h3c5 0 6 10 11 10h4M3 17h3c5 0 6-10 11-10h4M18 4l3 3-3 3M18 14l3 3-3 3",
  undo: "M8 5 4 9l4 4M4 9h11a5 5 0 0 1 0 10h-4",
  redo: "m16 5 4 4-4 4M20 9H9a5 5 0 0 0 0 10h4",
  pause: "M8 5v14M16 5v14",
  resume: "M7 4.5v15L19 12z",
  restart: "M5 8a8 8 0 1 1-1 5M4 3v5h5",
  autoplay: "M4 6v12l8-6zM13 6v12l8-6z",
  lab: "M9 3h6M10 3v6L5 18a2 2 0 0 0 2 3h10a2 2 0 0 0 2-3l-5-9V3M7 15h10",
  menu: "M4 7h16M4 12h16M4 17h16",
  share: "M12 15V3M8 7l4-4 4 4M5 12v8h14v-8",
  embed: "m8 7-5 5 5 5M16 7l5 5-5 5",
  records: "M7 4h10v6a5 5 0 0 1-10 0zM12 15v5M8 20h8M7 6H3q0 5 4 5M17 6h4q0 5-4 5",
  unfinished: "M12 7v5l3 2M21 12a9 9 0 1 1-18 0 9 9 0 0 1 18 0",
  settings: "M4 7h16M4 17h16M9 4v6M15 14v6",
  help: "M8 8a4 4 0 1 1 6 3.5q-2 1-2 3.5M12 19.5v.1",
  close: "m6 6 12 12M18 6 6 18",
  zoomIn: "M12 6v12M6 12h12",
  zoomOut: "M6 12h12",
  previous: "m15 5-7 7 7 7",
  next: "m9 5 7 7-7 7",
  star: "m12 2.5 3 6 6.5 1-4.7 4.7 1.1 6.6-5.9-3.1-5.9 3.1 1.1-6.6L2.5 9.5l6.5-1z",
};

/** @typedef {keyof typeof ICONS} IconName */

/** @param {{name?: IconName, path?: string, class?: string}} props A named icon, or any path in a square of 24. */
export function Icon({ name, path = name && ICONS[name], class: className = "icon" }) {
  return (
    <svg class={className} viewBox="0 0 24 24" aria-hidden="true">
      <path d={path} />
    </svg>
  );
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
