// Stepping through someone's game.
import { internal_puzzle, internal_replay_to } from "#wasm";
import { h, setChildren } from "./ui/dom.js";
import { icon } from "./ui/icons.js";

const STEP_MS = 700;

export class Replay {
  timer = 0;
  element = h("div", { class: "tools player" });
  /** @type {HTMLInputElement} */
  slider = h("input", {
    type: "range",
    min: 0,
    oninput: () => this.step(this.slider.valueAsNumber - this.app.details.cursor),
  });
  playButton = h("button", { type: "button", class: "tool", onclick: () => this.setPlaying(!this.timer) });

  /** @param {import("./app.js").App} app */
  constructor(app) {
    this.app = app;
    this.length = app.context.moves ?? 0;
    this.slider.max = String(this.length);
  }

  build() {
    const { words } = this.app;
    /**
     * @param {"previous" | "next"} name
     * @param {number} moves
     */
    const stepper = (name, moves) =>
      h(
        "button",
        { type: "button", class: "tool", "aria-label": words.say(name), onclick: () => this.step(moves) },
        icon(name),
        h("span", {}, words.say(name)),
      );
    this.slider.setAttribute("aria-label", words.say("replayPosition"));
    setChildren(this.element, stepper("previous", -1), this.playButton, stepper("next", 1), this.slider);
    this.setPlaying(false);
  }

  /** @param {number} moves */
  step(moves) {
    this.setPlaying(false);
    this.goTo(this.app.details.cursor + moves);
  }

  /** @param {number} position */
  goTo(position) {
    const { app } = this;
    if (position < 0 || position > this.length || position === app.details.cursor) return;
    internal_replay_to(app.game, position);
    if (position === this.length) this.setPlaying(false);
  }

  /** @param {boolean} isPlaying */
  setPlaying(isPlaying) {
    const { app } = this;
    clearInterval(this.timer);
    if (isPlaying && app.details.cursor === this.length) this.goTo(0);
    this.timer = isPlaying
      ? setInterval(() => app.isCovered || this.goTo(app.details.cursor + 1), STEP_MS)
      : 0;
    const label = app.words.say(isPlaying ? "pause" : "play");
    this.playButton.setAttribute("aria-label", label);
    setChildren(this.playButton, icon(isPlaying ? "pause" : "resume"), h("span", {}, label));
  }

  /** @returns {import("./ui/notice.js").Message} */
  message() {
    const { app } = this;
    const { words, details } = app;
    this.slider.value = String(details.cursor);
    // Through the address, so that a reload comes back to the puzzle.
    const play = () => location.assign(`#puzzle=${internal_puzzle(app.game)}`);
    const actions = [{ label: words.say("playYourself"), run: play }, ...app.wayBack.actions()];
    return { text: words.say("replayAt", details.cursor, this.length), actions };
  }

  destroy() {
    clearInterval(this.timer);
    this.element.remove();
  }
}
