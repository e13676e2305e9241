// What lies over the board while the game is paused or over.

import { internal_catalogue } from "#wasm";
import { run } from "../commands.js";
import { resultOf } from "../results.js";
import { deal, journey } from "../sessions.js";
import { isLinkSlot } from "../store/games.js";
import { clockText } from "../words/words.js";
import { button, h, setChildren } from "./dom.js";
import { stars } from "./icons.js";

/** @typedef {import("../app.js").App} App */

export class Curtain {
  element = h("div", { class: "curtain", hidden: true });
  /** The status and language that it was built for. @type {string | undefined} */
  shown = "";

  /** @param {App} app */
  constructor(app) {
    this.app = app;
  }

  /** A new game may end as the last did, with other figures. */
  reset() {
    this.shown = undefined;
  }

  update() {
    const { app } = this;
    const { status } = app.state;
    const card = app.replay
      ? undefined
      : { paused: pausedCard, won: wonCard, lost: lostCard }[/** @type {"won"} */ (status)];
    const shown = card ? status + app.words.language : "";
    if (shown === this.shown) return;
    this.shown = shown;
    app.keepingFocus(() => {
      this.element.hidden = !card;
      setChildren(this.element, card && h("div", { class: `card ${status}` }, ...card(app)));
    });
  }
}

/** @param {App} app */
function pausedCard(app) {
  return [
    h("h2", {}, app.words.say("paused")),
    button(app.words.say("resume"), () => run(app, "pause"), "button primary"),
  ];
}

/** @param {App} app */
function lostCard(app) {
  const again = button(app.words.say("tryAgain"), () => run(app, "restart"), "button primary");
  return [
    h("h2", {}, app.words.say("lost")),
    h("p", {}, `${app.words.say("left")} ${app.state.remaining}`),
    again,
  ];
}

/** @param {App} app */
function wonCard(app) {
  const { words, state, details, context } = app;
  const result = resultOf(app);
  const { pars } = internal_catalogue();
  const { level = 0, asked, slot } = context;

  /**
   * @param {"time" | "score"} name
   * @param {string} value
   * @param {boolean} isBest
   * @param {string | undefined} best
   */
  const figure = (name, value, isBest, best) =>
    h(
      "div",
      {},
      h("dt", {}, words.say(name)),
      h(
        "dd",
        {},
        value,
        best &&
          h("small", { class: isBest && "record" }, isBest ? words.say("newBest") : words.say("best", best)),
      ),
    );
  const { best } = result;

  /** @type {[import("../words/words.js").Phrase, () => unknown]} */
  let onward = ["newGame", () => run(app, "newGame")];
  if (level && level < pars.length) onward = ["nextLevel", () => app.switchTo(journey(level + 1))];
  else if (asked && asked.seed === undefined && !asked.board)
    onward = ["playAgain", () => app.switchTo(deal(asked, slot))];
  else if (isLinkSlot(slot)) onward = ["playAgain", () => run(app, "restart")];

  return [
    level > 0 && stars(result.stars, words.say("stars", result.stars)),
    h("h2", {}, words.say("won")),
    details.assisted && h("p", { class: "tag" }, words.say("assisted")),
    h(
      "dl",
      { class: "results" },
      figure(
        "time",
        clockText(state.elapsed_ms),
        state.elapsed_ms === best?.time_ms,
        best && clockText(best.time_ms),
      ),
      figure("score", String(state.score), state.score === best?.score, best && String(best.score)),
    ),
    level > 0 && result.stars < 3 && h("p", {}, words.say("starRule", clockText(1000 * pars[level - 1]))),
    result.streak > 0 && h("p", {}, words.say("streak", result.streak)),
    h(
      "div",
      { class: "buttons" },
      button(words.say("share"), () => run(app, "share")),
      button(words.say(onward[0]), onward[1], "button primary"),
    ),
  ];
}
