// What the sounds and the music are played on. All are tuned to one pentatonic scale, so any two agree.

/** @typedef {import("./synth.js").Layer} Layer */
/** @typedef {(step: number, gain: number, at?: number) => Layer[]} Instrument `step` counts up the scale from C5. */

const SEMITONES = [0, 2, 4, 7, 9];
const C5_HERTZ = 523.25;

/** @param {number} step */
export const hertzOf = (step) =>
  C5_HERTZ * 2 ** (Math.floor(step / 5) + SEMITONES[((step % 5) + 5) % 5] / 12);

/**
 * @param {number[][]} overtones For each: its multiple of the pitch, its gain and its decay.
 * @param {Partial<Layer>} [touch]
 * @returns {Instrument}
 */
const instrument = (overtones, touch) => (step, gain, at) =>
  overtones.map(([multiple, share, decay]) => ({
    ...touch,
    at,
    decay,
    hertz: multiple * hertzOf(step),
    gain: gain * share,
  }));

export const marimba = instrument(
  [
    [1, 1, 0.09],
    [4, 0.25, 0.025],
  ],
  { attack: 0.002 },
);

export const bell = instrument(
  [
    [1, 1, 0.26],
    [2.76, 0.25, 0.11],
    [5.4, 0.08, 0.04],
  ],
  { attack: 0.001 },
);

/** A plucked string, a little sharp at first. */
export const zither = instrument(
  [
    [1, 1, 0.5],
    [2, 0.45, 0.3],
    [3, 0.22, 0.17],
    [4, 0.1, 0.1],
    [5, 0.05, 0.06],
  ],
  {
    attack: 0.004,
    bend: 1.008,
  },
);

/** A slow, soft chord tone. */
export const pad = instrument(
  [
    [1, 1, 1.1],
    [2, 0.4, 0.9],
    [3, 0.1, 0.7],
  ],
  { attack: 0.5 },
);

export const gong = instrument(
  [
    [1, 1, 0.4],
    [2.01, 0.6, 0.3],
    [2.98, 0.4, 0.25],
    [4.2, 0.2, 0.15],
  ],
  { attack: 0.006, bend: 1.04 },
);

/** One hard tile on another. @type {Instrument} */
export const clack = (step, gain, at) => [
  ...instrument([
    [0.5, 0.4, 0.016],
    [1, 0.8, 0.013],
    [1.83, 0.6, 0.008],
    [2.9, 0.35, 0.005],
  ])(step, gain, at),
  { at, hertz: 3200, gain, decay: 0.004, isNoise: true },
];

/** A split in ice, and the splinter that rings. @type {Instrument} */
export const splinter = (step, gain, at) => [
  { at, hertz: hertzOf(step), gain, decay: 0.009, isNoise: true },
  { at, hertz: 1.37 * hertzOf(step), gain: gain / 4, decay: 0.035 },
];

/**
 * Notes one after another.
 * @param {Instrument} play
 * @param {number[]} steps
 * @param {{gain: number, gap: number, at?: number}} manner
 */
export const run = (play, steps, { gain, gap, at = 0 }) =>
  steps.flatMap((step, n) => play(step, gain, at + n * gap));
