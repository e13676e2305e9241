// The music: a slow tune for a zither, over soft chords.
import { pad, zither } from "./instruments.js";

export const BAR_SECONDS = 3.6;

/** For each bar: its chord, then eight half-beats. A digit is a step from C4, and a dot lets it ring. */
const BARS = /** @type {const} */ ([
  [2, "2.34.3.."],
  [1, "5.4.2..."],
  [3, "1.23.21."],
  [0, "3......."],
  [2, "2.34.5.."],
  [1, "7.654..."],
  [3, "3.42.1.."],
  [2, "0......."],
  [1, "4.5.7..."],
  [0, "8.76.5.."],
  [3, "6..54.3."],
  [1, "4......."],
  [2, "5.43.2.."],
  [3, "1.2.4..."],
  [0, "3.21..2."],
  [2, "0......."],
]);

export const BAR_COUNT = BARS.length;

/** Each is made once and played many times, so no long recording is ever held or worked out. */
const NOTES = Array.from({ length: 9 }, (_, digit) => zither(digit - 5, 0.036));
const CHORDS = Array.from({ length: 4 }, (_, digit) =>
  [3, 5].flatMap((above) => pad(digit - 12 + above, 0.022)),
);

export const TUNE_SOUNDS = [...CHORDS, ...NOTES];

/**
 * A bar's sounds, with the seconds at which they begin.
 * @param {number} bar The tune repeats.
 */
export function notesOf(bar) {
  const [chord, melody] = BARS[bar % BAR_COUNT];
  const plucked = [...melody].flatMap((digit, place) =>
    digit === "." ? [] : { at: (place * BAR_SECONDS) / 8, layers: NOTES[Number(digit)] },
  );
  return [{ at: 0, layers: CHORDS[chord] }, ...plucked];
}
