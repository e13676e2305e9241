// The bars around the board: the figures on top, and the buttons in reach of a thumb.
import { COMMANDS, run } from "../commands.js";
import { clockText } from "../words/words.js";
import { h, setChildren, setEnabled, setText } from "./dom.js";
import { icon } from "./icons.js";

/** @typedef {import("../app.js").App} App */
/** @typedef {import("../commands.js").CommandName} CommandName */

const LOW_TIME_MS = 10_000;

export class Controls {
  /** @type {Map<CommandName, HTMLButtonElement>} */
  buttons = new Map();
  figures = { time: h("dd"), score: h("dd"), left: h("dd") };
  meter = h("div", { class: "meter" });
  top = h("div", { class: "top" });
  tools = h("div", { class: "tools" });
  clockTimer = 0;

  /** @param {App} app */
  constructor(app) {
    this.app = app;
  }

  /** Builds both bars afresh, in the present language. */
  build() {
    const { words } = this.app;
    const figures = Object.entries(this.figures).map(([name, value]) =>
      h("div", { class: name }, h("dt", {}, words.say(/** @type {"time"} */ (name))), value),
    );
    /** @param {CommandName} name */
    const round = (name) => this.button(name, "round");
    setChildren(
      this.top,
      round("newGame"),
      h("dl", { class: "figures" }, ...figures),
      this.meter,
      round("lab"),
      round("menu"),
    );
    /** @type {CommandName[]} */
    const tools = ["restart", "pause", "undo", "redo", "shuffle", "hint"];
    setChildren(this.tools, ...tools.map((name) => this.button(name, "tool")));
  }

  /**
   * @param {CommandName} name
   * @param {string} className
   */
  button(name, className) {
    const onclick = (/** @type {MouseEvent} */ event) =>
      this.app.dialog.isEchoed(event) || run(this.app, name);
    const made = h("button", {
      type: "button",
      class: `${className} ${name}`,
      "aria-keyshortcuts": COMMANDS[name].key,
      onclick,
    });
    this.buttons.set(name, made);
    return made;
  }

  update() {
    const { app } = this;
    const { words, state, details } = app;
    /** @type {Partial<Record<CommandName, number | null>>} */
    const usesLeft = { hint: details.hints_left, shuffle: details.shuffles_left };
    for (const [name, element] of this.buttons) {
      const face = name === "pause" && state.status === "paused" ? "resume" : /** @type {"pause"} */ (name);
      const uses = usesLeft[name] ?? undefined;
      const label = uses === undefined ? words.say(face) : words.say("usesLeft", words.say(face), uses);
      setEnabled(element, COMMANDS[name].can?.(app) !== false);
      if (element.title === label) continue;
      element.title = label;
      element.dataset.uses = String(uses ?? "");
      element.setAttribute("aria-label", label);
      setChildren(element, icon(face), h("span", {}, words.say(face)));
    }
    setText(this.figures.score, String(state.score));
    setText(this.figures.left, String(state.remaining));
    this.updateClock();
  }

  updateClock() {
    const { state, details } = this.app;
    const left = details.time_left_ms;
    setText(this.figures.time, clockText(left === null ? state.elapsed_ms : left + 999));
    const cleared = 2 * details.matches;
    const share = left === null ? cleared / (cleared + state.remaining) : left / (left + state.elapsed_ms);
    this.meter.style.setProperty("--share", (share || 0).toFixed(3));
    this.top.classList.toggle("urgent", left !== null && left < LOW_TIME_MS && state.status !== "won");

    this.stopClock();
    if (this.app.isHidden || !["playing", "stuck"].includes(state.status)) return;
    const untilNextSecond = left === null ? 1000 - (state.elapsed_ms % 1000) : left % 1000 || 1000;
    this.clockTimer = setTimeout(() => {
      this.app.readGame();
      this.updateClock();
    }, untilNextSecond + 2);
  }

  stopClock() {
    clearTimeout(this.clockTimer);
  }
}
