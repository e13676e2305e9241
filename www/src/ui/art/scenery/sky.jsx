import { Fill, Glow, Line, useGradientId } from "./paint.jsx";
import { mix, PaletteContext, palette, usePalette } from "./palette.js";
import { At, disc, Landscape, scatter } from "./placing.jsx";

/** @typedef {import("./placing.jsx").Place} Place */
/** @typedef {import("./palette.js").Colors} Colors */
/** @typedef {import("./palette.js").Tint} Tint */

/**
 * The root of a scene.
 * @param {{dark: boolean, day: Colors, night: Colors, children: import("preact").ComponentChildren}} props
 */
export function Sky({ dark, day, night, children }) {
  const colors = palette(dark ? night : day, dark);
  const id = useGradientId();
  const stars = scatter(90, (a, b, c) => disc(a * 1600 - 800 + c * 70, b * 520 + c * 40, 0.7 + c * c * 1.5));
  return (
    <PaletteContext.Provider value={colors}>
      <Landscape>
        <linearGradient id={id} x2="0" y2=".62">
          <stop stop-color={colors.zenith} />
          <stop offset="1" stop-color={colors.haze} />
        </linearGradient>
        <path d="M-810-10H810v1020H-810" fill={`url(#${id})`} />
        {dark && <path d={stars.join("")} fill="#fff7dc" opacity=".6" />}
      </Landscape>
      {children}
    </PaletteContext.Provider>
  );
}

/**
 * The sun, which at night is the moon.
 * @param {Place & {color?: string}} props
 */
export function Sun({ color = "#fffbe8", ...place }) {
  const { dark } = usePalette();
  const light = dark ? "#eadfba" : color;
  return (
    <At {...place}>
      <Glow radius={260} color={light} strength={dark ? 0.26 : 0.5} />
      <circle r="84" fill={light} opacity={dark ? 0.07 : 0.22} />
      <circle r="62" fill={light} />
      {dark && (
        <path d={disc(-20, -16, 13) + disc(22, 14, 17) + disc(-12, 30, 7)} fill="#d9ca9e" opacity=".6" />
      )}
    </At>
  );
}

/** @param {Place} place */
export function Cloud(place) {
  const { dark, haze, zenith } = usePalette();
  const color = dark ? mix(haze, "#ffffff", 0.1) : "#fffefa";
  const curl = dark ? mix(haze, "#ffffff", 0.3) : mix(zenith, haze, 0.2);
  return (
    <At {...place}>
      <path
        d="M-78 0a24 24 0 1 1 9-46a38 38 0 0 1 72-12a28 28 0 0 1 43 26c22 2 30 22 84 24c-40 12-70 8-100 8z"
        fill={color}
      />
      <path
        d="M3-58c6 26-12 42-29 38c-18-5-14-30 3-27c8 2 7 12 0 13M46-32c-2 16-16 22-26 17M-69-46c9 4 13 14 9 22"
        fill="none"
        stroke={curl}
        stroke-width="2.6"
      />
    </At>
  );
}

/** @param {Place} place */
export function Mist(place) {
  const { dark } = usePalette();
  return (
    <At {...place}>
      <path
        d="M-150 0H40a11 11 0 0 0 0-22H0a11 11 0 0 1 0-22h170a11 11 0 0 1 0 22h-60a11 11 0 0 0 0 22h20a11 11 0 0 1 0 22h-280a11 11 0 0 1 0-22"
        fill="#fff"
        opacity={dark ? 0.07 : 0.5}
      />
    </At>
  );
}

/** @param {Place} place */
export function Birds(place) {
  const bird = "q7-7 14 1q6-9 15-5";
  return (
    <At {...place}>
      <Line d={`M0 0${bird}M42-20${bird}M50 14${bird}M92-36${bird}M-40 22${bird}`} tint={0.85} width={2.4} />
    </At>
  );
}

/** @param {Place} place */
export function Crane(place) {
  const { dark } = usePalette();
  const white = dark ? "#c9cfe6" : "#ffffff";
  return (
    <At {...place}>
      <Line d="M-30 8l-52 16M-30 10l-48 22" tint="#3a3f55" width={1.8} />
      <Fill d="M8-2C22-24 16-50 0-70l-3 12-7-6v13l-8-3 3 13-7 1L-12 0" tint="#3a3f55" />
      <path d="M8-2C22-24 16-50 2-66C2-44-6-24-14 0" fill={white} />
      <Fill d="M-22-1l-30 12 12 1-6 6 24-5" tint="#3a3f55" />
      <path d="M-34 9C-18-8 8-9 22-4C34-3 44-10 56-14l3 5C44-2 36 6 20 8C4 18-18 18-34 9" fill={white} />
      <Fill d="M6 4C0-24-26-44-66-50l9 10-12 1 14 10-9 4 16 6-5 6L-20 6" tint="#3a3f55" />
      <path d="M8 4C0-24-26-44-62-49C-44-34-36-14-22 8" fill={white} />
      <Line d="M44-7l13-5 17-3" tint="#3a3f55" width={3} />
      <circle cx="57" cy="-14" r="3" fill="#e5483f" />
    </At>
  );
}

/**
 * Snow, petals or fireflies, all over the landscape.
 * @param {{count: number, color: string, radius?: number, top?: number}} props
 */
export function Specks({ count, color, radius = 4, top = 0 }) {
  const specks = scatter(count, (a, b, c) =>
    disc(a * 1600 - 800 + c * 90, top + b * (1000 - top) - c * 50, radius * (0.4 + 0.6 * c)),
  );
  return <path d={specks.join("")} fill={color} />;
}
