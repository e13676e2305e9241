// The panda, in each of its moods.

/** @typedef {"calm" | "glad" | "cheer" | "worried" | "sad"} Mood */
/** @typedef {{color: string, path: string, width?: number}} Shape With a `width` it is a line, and otherwise filled. */

/** The side of the square that it fills. */
export const SIDE = 100;

const [FUR, DARK, PINK, LEAF, WATER] = ["#fffdf7", "#2f3340", "#ff9fa8", "#4fae52", "#62c3f5"];

/** @type {(color: string, path: string, width?: number) => Shape} */
const shape = (color, path, width) => ({ color, path, width });

/** @type {(color: string, x: number, y: number, wide: number, high?: number, degrees?: number) => Shape} */
function oval(color, x, y, wide, high = wide, degrees = 0) {
  const [dx, dy] = [Math.cos, Math.sin].map((part) => wide * part((degrees * Math.PI) / 180));
  const arc = `A${wide} ${high} ${degrees} 0 0`;
  return shape(color, `M${x - dx} ${y - dy}${arc} ${x + dx} ${y + dy}${arc} ${x - dx} ${y - dy}`);
}

/** On the left and on the right. @param {(x: (fromMiddle: number) => number, side: number) => Shape[]} draw */
const both = (draw) => [-1, 1].flatMap((side) => draw((fromMiddle) => 50 + side * fromMiddle, side));

/** @param {Shape} filled */
const edged = (filled) => [{ ...filled, color: DARK, width: 3.4 }, filled];

const OPEN_EYES = both((x) => [
  oval(FUR, x(13), 41, 4.4),
  oval(DARK, x(12.6), 41.4, 3),
  oval(FUR, x(12.6) + 1, 40, 1.2),
]);
const LAUGHING_EYES = both((x) => [shape(FUR, `M${x(14) - 4} 43q4-6.5 8 0`, 2.4)]);
const OPEN_MOUTH = [shape(DARK, "M43 54q7 2 14 0q-1 10-7 10t-7-10"), oval(PINK, 50, 60.6, 3.6, 2.4)];
const RESTING_ARMS = both((x) => [shape(DARK, `M${x(21)} 71L${x(13)} 79`, 12)]);

/** What differs between moods: the arms and the face. @type {Record<Mood, Shape[]>} */
const POSES = {
  calm: [
    shape(LEAF, "M61 86 84 56", 3.4),
    shape(LEAF, "M83 58q-1-11 8-15q2 10-8 15q9-6 16-1q-8 6-16 1"),
    ...RESTING_ARMS,
    ...OPEN_EYES,
    shape(DARK, "M44 55q3 4 6 0q3 4 6 0", 1.8),
  ],
  glad: [RESTING_ARMS[0], shape(DARK, "M72 72 88 60", 12), ...OPEN_EYES, ...OPEN_MOUTH],
  cheer: [...both((x) => [shape(DARK, `M${x(22)} 72L${x(41)} 57`, 12)]), ...LAUGHING_EYES, ...OPEN_MOUTH],
  worried: [
    ...both((x) => [shape(DARK, `M${x(21)} 73L${x(12)} 66`, 12)]),
    ...OPEN_EYES,
    oval(DARK, 50, 57.5, 2.6, 3.2),
    shape(WATER, "M74 20q9 12 0 13q-9-1 0-13"),
  ],
  sad: [
    ...RESTING_ARMS,
    ...both((x) => [shape(FUR, `M${x(14) - 4} 41q4 4.5 8 0`, 2.4)]),
    shape(DARK, "M45 59q5-5 10 0", 1.8),
    shape(WATER, "M68 47q7 10 0 11q-7-1 0-11"),
  ],
};

const BODY = [
  ...edged(oval(FUR, 50, 78, 22, 17)),
  ...both((x, side) => [oval(DARK, x(19), 90, 10, 8.5, -20 * side), oval(PINK, x(20), 90.5, 4, 3.4)]),
  ...both((x) => [oval(DARK, x(25), 15, 11.5)]),
  ...edged(shape(FUR, "M50 11C72 11 84 28 84 44S69 68 50 68 16 60 16 44 28 11 50 11")),
  ...both((x, side) => [oval(DARK, x(14.5), 42, 8.6, 11, -28 * side), oval(PINK, x(24.5), 55, 4.6, 3)]),
  shape(DARK, "M45.5 49q4.5-2.5 9 0q-1.5 4-4.5 4t-4.5-4"),
];

/** Back to front. @param {Mood} mood */
export const pandaShapes = (mood) => [...BODY, ...POSES[mood]];
