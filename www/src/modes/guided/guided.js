/** @type {import("../../game/store/games.js").Context} */
export const GUIDED = { mode: "guided", slot: "guided" };

/** A newcomer's first board, on which the module points out three matches. @type {import("../mode.js").Mode} */
export const guided = {
  name: "guided",
  title: (_, words) => words.say("welcome"),
  chapter: () => "tea-hills",
  showsClock: () => false,
  message: ({ game: { guide, result }, words }) =>
    guide
      ? { text: words.say(`guide_${guide.lesson}`) }
      : { text: words.say(result ? "welcome" : "guideDone"), tone: "quiet" },
  afterMove: ({ guide }) => (guide ? { type: "guide" } : undefined),
  onward: ({ words }, actions) => ({
    label: words.say("beginJourney"),
    run: () => actions.show("level", { level: 1 }),
  }),
};
