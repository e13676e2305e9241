/** The lab shows a board of its own while the game waits. @type {import("../mode.js").Mode} */
export const lab = {
  name: "lab",
  title: (_, words) => words.say("lab"),
  home: [{ icon: "lab", phrase: "lab", screen: "lab", forClass: true }],
  screens: {
    lab: {
      covers: "board",
      help: "open_lab",
      words: ["lab", "take-away"],
      load: () => import("../../lab/lab.jsx").then((lab) => lab.load()),
    },
  },
};
