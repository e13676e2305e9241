// The sounds of any game, by name. The rest are in board-sounds.js.
import { bell, clack, gong, hertzOf, marimba, run, zither } from "./instruments.js";

/** @typedef {import("./synth.js").Layer} Layer */

/** A match sounds a step higher for each one of its combo, up to this. */
export const HIGHEST_POP = 8;

/** A click, a bubble and two notes. @param {number} step @returns {Layer[]} */
const pop = (step) => [
  ...clack(6, 0.07),
  { hertz: hertzOf(step), bend: 0.35, gain: 0.22, decay: 0.035, attack: 0.002 },
  ...marimba(step, 0.125, 0.03),
  ...bell(step + 3, 0.075, 0.085),
];

/** @type {Record<string, Layer[]>} */
export const SOUNDS = {
  clack: clack(6, 0.19),
  putDown: clack(3, 0.16),
  blocked: [...clack(0, 0.08), ...run(marimba, [-3, -5], { gain: 0.135, gap: 0.1 })],
  ...Object.fromEntries(Array.from({ length: HIGHEST_POP }, (_, step) => [`pop${step + 1}`, pop(step)])),
  sting1: run(zither, [3, 4, 5, 7], { gain: 0.05, gap: 0.06, at: 0.14 }),
  sting2: [...run(zither, [2, 3, 4, 5, 7, 8], { gain: 0.045, gap: 0.05, at: 0.14 }), ...bell(10, 0.06, 0.46)],
  sting3: [
    ...gong(-5, 0.05, 0.14),
    ...run(zither, [0, 2, 3, 4, 5, 7, 8, 9], { gain: 0.036, gap: 0.045, at: 0.14 }),
    ...run(bell, [10, 12], { gain: 0.05, gap: 0.1, at: 0.52 }),
  ],
  hint: run(bell, [5, 8], { gain: 0.07, gap: 0.11 }),
  shuffle: [5, 2, 7, 4, 8, 3, 6, 2, 7, 5, 4].flatMap((step, n) => clack(step, 0.1, 0.04 * n + 0.004 * step)),
  undo: [{ hertz: hertzOf(-2), bend: 2.2, gain: 0.14, decay: 0.05, attack: 0.006 }],
  tick: [...marimba(4, 0.06), ...clack(4, 0.04)],
  lastTick: [...marimba(7, 0.09), ...clack(7, 0.06)],
  won: [
    ...run(zither, [0, 1, 2, 3, 4], { gain: 0.05, gap: 0.07, at: 0.25 }),
    ...run(zither, [2, 3, 5], { gain: 0.045, gap: 0.015, at: 0.68 }),
    ...gong(-5, 0.06, 0.68),
  ],
  lost: run(zither, [2, 1, -1, -3], { gain: 0.06, gap: 0.2 }),
};
