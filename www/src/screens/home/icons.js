/** Paths in a square of 24, for the modes' entries. */
export const ICONS = {
  relaxed:
    "M4 10h13v4a6 6 0 0 1-6 6h-1a6 6 0 0 1-6-6zM17 11h1.5a2.5 2.5 0 0 1 0 5H16.5M8 3q-1.5 2 0 4M12.5 3q-1.5 2 0 4",
  countdown: "M6 3h12M6 21h12M7 3c0 6 5 6 5 9s-5 3-5 9M17 3c0 6-5 6-5 9s5 3 5 9",
  race: "M5 21V4M5 4c5-3 9 3 14 0v10c-5 3-9-3-14 0",
  duel: "M8 11a3 3 0 1 0 0-6 3 3 0 0 0 0 6M16.5 11a3 3 0 1 0 0-6 3 3 0 0 0 0 6M2 20c0-8 12-8 12 0M16 14q6 0 6 6",
  maker: "M4 20l1-5L16 4l4 4L9 19zM14 6l4 4",
  lab: "M9 3h6M10 3v6L5 18a2 2 0 0 0 2 3h10a2 2 0 0 0 2-3l-5-9V3M7 15h10",
  embed: "m8 7-5 5 5 5M16 7l5 5-5 5",
};
