/** The lab shows a board of its own while the game waits. @type {import("../mode.js").Mode} */
export const lab = {
  name: "lab",
  title: (_, words) => words.say("lab"),
  screens: { lab: { covers: "board", load: () => import("../../lab/screen.jsx") } },
};
