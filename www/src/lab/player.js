// Steps, plays and scrubs through the recorded search, and tells each step.

import { flat } from "./bench.js";
import { button, h, iconButton, setChildren, setEnabled, setText } from "./dom.js";
import { icon, pathIcon } from "./icons.js";
import { cellText, tellOutcome, tellStep } from "./narration.js";

const SPEEDS = [1, 4, 16, 0.5];
/** At speed 1. A step of the scan is a whole route, so it takes longer to follow. */
const STEP_MS = { bfs: 450, scan: 900 };

export class Player {
  timer = 0;
  speed = SPEEDS[0];
  story = h("p", { class: "lab-story", role: "status" });
  counter = h("span", { class: "lab-counter", "aria-hidden": "true" });

  /** @param {import("./lab.js").Lab} lab */
  constructor(lab) {
    this.lab = lab;
    const { say } = lab;
    this.backward = [
      iconButton(say("first"), pathIcon("M6 5v14M18 5l-7 7 7 7"), () => this.goTo(0), "round lab-end"),
      iconButton(say("back"), icon("previous"), () => this.goTo(lab.bench.step - 1)),
    ];
    this.playButton = iconButton(say("play"), icon("resume"), () => this.togglePlay(), "round primary");
    this.forward = [
      iconButton(say("next"), icon("next"), () => this.goTo(lab.bench.step + 1)),
      iconButton(say("last"), pathIcon("M18 5v14M6 5l7 7-7 7"), () => this.goTo(Infinity), "round lab-end"),
    ];
    this.speedButton = button("", () => this.changeSpeed(), "round lab-speed");
    /** @type {HTMLInputElement} */
    this.slider = h("input", {
      type: "range",
      min: 0,
      "aria-label": say("step"),
      oninput: () => this.goTo(this.slider.valueAsNumber),
    });
    this.element = h(
      "div",
      { class: "lab-player" },
      this.story,
      h("div", { class: "lab-scrub" }, this.slider, this.counter),
      h(
        "div",
        { class: "lab-transport" },
        ...this.backward,
        this.playButton,
        ...this.forward,
        this.speedButton,
      ),
    );
  }

  get lastStep() {
    return this.lab.bench.recording?.steps.length ?? 0;
  }

  /** @param {number} step */
  goTo(step) {
    this.stop();
    this.lab.memory.step = Math.max(step, 0);
    this.lab.update();
  }

  togglePlay() {
    const { bench, memory } = this.lab;
    if (this.timer) this.stop();
    else if (bench.recording) {
      if (bench.step === this.lastStep) memory.step = 0;
      this.schedule();
    }
    this.lab.update();
  }

  schedule() {
    const { bench, memory } = this.lab;
    this.timer = setTimeout(() => {
      memory.step = bench.step + 1;
      if (memory.step < this.lastStep) this.schedule();
      else this.stop();
      this.lab.update();
    }, STEP_MS[memory.finder] / this.speed);
  }

  stop() {
    clearTimeout(this.timer);
    this.timer = 0;
  }

  changeSpeed() {
    this.speed = SPEEDS[(SPEEDS.indexOf(this.speed) + 1) % SPEEDS.length];
    this.update();
  }

  update() {
    const { say, bench } = this.lab;
    const { step, recording } = bench;
    const { lastStep, playButton, slider } = this;
    for (const control of this.backward) setEnabled(control, step > 0);
    for (const control of this.forward) setEnabled(control, step < lastStep);
    setEnabled(playButton, Boolean(recording));
    const action = say(this.timer ? "pause" : "play");
    if (playButton.title !== action) {
      playButton.title = action;
      playButton.setAttribute("aria-label", action);
      setChildren(playButton, icon(this.timer ? "pause" : "resume"));
    }
    setText(this.speedButton, `${this.speed}×`);
    this.speedButton.setAttribute("aria-label", `${say("speed")} ${this.speed}×`);
    Object.assign(slider, { max: lastStep, value: step, disabled: !recording });
    slider.setAttribute("aria-valuetext", say("step_of", step + 1, lastStep + 1));
    setText(this.counter, recording ? `${step + 1} / ${lastStep + 1}` : "");
    // A screen reader cannot keep up with play.
    this.story.setAttribute("aria-live", this.timer ? "off" : "polite");
    this.showStep();
  }

  showStep() {
    const { lab, story } = this;
    const { say, bench, memory } = lab;
    const { step, recording, recordings } = bench;
    story.dataset.tone = "plain";
    if (!recording || !recordings) {
      const [first] = memory.picked;
      const hasTwoTiles = memory.board.flat().filter(Boolean).length > 1;
      setText(
        story,
        !hasTwoTiles ? say("too_few_tiles") : first ? say("pick_second", cellText(first)) : say("pick_first"),
      );
      return bench.mark({ picked: memory.picked });
    }
    const ending = step === this.lastStep ? tellOutcome(lab, recording.path, recordings.right) : undefined;
    if (ending?.isWrong) story.dataset.tone = "bad";
    const invites = ending && !memory.hasPicked && memory.mistakes.size === 0;
    const text = ending?.text ?? tellStep(say, recording.steps[step]);
    setText(story, invites ? say("say_invite", text) : text);
    recording.search.draw(
      lab.app.surface.stage,
      step,
      memory.showsPruned,
      flat((ending?.isWrong && recordings.right) || []),
    );
  }
}
