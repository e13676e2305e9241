// What is heard only on a board of pictures. An activity of pairs is published without it.
import { bell, clack, run, splinter } from "./instruments.js";

export { Music } from "./music.js";
export { TUNE_SOUNDS } from "./tune.js";

/** @type {Record<string, import("./synth.js").Layer[]>} */
export const BOARD_SOUNDS = {
  iceTap: run(splinter, [11, 13], { gain: 0.2, gap: 0.05 }),
  crack: [0.02, 0.045, 0.06, 0.1, 0.16, 0.24].flatMap((at, n) =>
    splinter([7, 12, 9, 14, 11, 15][n], 0.27 - 0.03 * n, at),
  ),
  freeze: run(bell, [13, 12, 10, 9, 8], { gain: 0.04, gap: 0.06 }),
  hammer: [...clack(-2, 0.1), { hertz: 200, bend: 2, gain: 0.14, decay: 0.05 }],
  earned: run(bell, [7, 8, 10], { gain: 0.052, gap: 0.07, at: 0.2 }),
  star1: bell(5, 0.13),
  star2: bell(7, 0.13),
  star3: [...bell(8, 0.11), ...run(bell, [10, 12], { gain: 0.05, gap: 0.08, at: 0.08 })],
};
