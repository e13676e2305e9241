// What the strip says when nothing has just happened. The first of these that has something to say says it.
import { CHOICES } from "../../game/store/settings.js";
import { RulePictures } from "../../ui/icons.jsx";
import { rulesInBrief } from "../../ui/words/rules.js";

/** @typedef {import("../../shell/app/notices.js").Message} Message */
/** @typedef {(view: import("../../shell/app/view.js").View, actions: import("../../shell/app/view.js").Actions) => Message | undefined | false} Source */

/** @type {Source} */
const autoplay = ({ isAutoplaying, words, settings }, actions) => {
  const speed = CHOICES.speed[(CHOICES.speed.indexOf(settings.speed) + 1) % CHOICES.speed.length];
  const offers = [
    {
      label: words.say("speed", { speed: words.name("speed", settings.speed) }),
      run: () => actions.changeSettings({ speed }),
    },
    { label: words.say("stop"), run: () => actions.run("autoplay") },
  ];
  return isAutoplaying && { text: words.say("autoplay"), offers, holdsPlace: true };
};

/** @type {Source} */
const hammer = ({ game, words }) =>
  game.items?.hammer_raised && { text: words.say("hammerRaised"), holdsPlace: true };

/** @type {Source} */
const deadEnd = ({ game, words, settings, owesHint }, actions) => {
  const { prospect, state } = game;
  if (owesHint) return { text: words.say("thinking") };
  const wantsWarning = state.status === "playing" && (settings.warn === "on" || game.hinted);
  const offers = /** @type {const} */ (["rewind", "undo", "shuffle"])
    .filter((command) => game.can[command] && (command !== "shuffle" || prospect !== "missed"))
    .map((command) => ({ label: words.say(command), run: () => actions.run(command) }));
  if (state.status === "stuck" || (wantsWarning && (prospect === "lost" || prospect === "missed"))) {
    const lost = game.goal.type === "clear" ? "unwinnable" : "outOfReach";
    const phrase = prospect === "odd" ? "odd" : state.status === "stuck" ? "stuck" : lost;
    return { text: words.say(phrase), tone: "bad", offers, holdsPlace: true };
  }
  if (prospect === "odd") return { text: words.say("odd"), tone: "bad" };
  const way = offers.slice(0, Number(game.can.rewind));
  const doubt = prospect === "needs_shuffle" ? "needsShuffle" : game.can.rewind && "noWinKnown";
  return wantsWarning && doubt && { text: words.say(doubt), offers: way, holdsPlace: true };
};

/** @type {Source} */
const displacedGame = ({ displaced, homeGame, words }, actions) =>
  displaced !== undefined &&
  displaced !== homeGame?.name && {
    text: words.say("replaced"),
    tone: "quiet",
    offers: [{ label: words.say("goBack"), run: () => actions.resume(displaced) }],
  };

/** @type {Source} */
const lesson = ({ settings, game, homeGame, words }, actions) =>
  settings.lesson === "on" &&
  game.state.status === "playing" &&
  game.state.turns === 2 &&
  !homeGame && {
    text: words.say("lesson"),
    picture: <RulePictures />,
    offers: [{ label: words.say("gotIt"), run: () => actions.changeSettings({ lesson: "off" }) }],
  };

/**
 * @param {import("../../shell/app/view.js").View} view
 * @param {import("../../shell/app/view.js").Actions} actions
 * @returns {Message}
 */
export function statusMessage(view, actions) {
  const { mode, words, homeGame } = view;
  const { state } = view.game;
  const ways = homeGame
    ? [{ label: words.say(homeGame.label), run: () => actions.resume(homeGame.name) }]
    : [];
  const own = mode.message?.(view, actions);
  const sources = own?.holdsPlace ? [] : [autoplay, hammer, deadEnd, displacedGame, ...(own ? [] : [lesson])];
  for (const source of sources) {
    const message = source(view, actions);
    if (message) return message;
  }
  if (own) return { ...own, offers: [...(own.offers ?? []), ...ways] };
  const parts = [view.assignment || view.title, ...rulesInBrief(state, words)];
  return { text: parts.join(" · "), tone: "quiet", offers: ways };
}
