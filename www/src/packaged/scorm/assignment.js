// Scores the teacher's puzzle and keeps its place. Other games can be played, but do not count.
import { internal_details, internal_save_within, load, save, state } from "#wasm";
import { EVENTS } from "../../element.js";
import { SUSPEND_LIMIT } from "./course.js";

export class Assignment {
  /** The stored place could not be read, and is left alone until there is a new one. */
  lostPlace = false;

  /**
   * @param {import("../../app.js").App} app Showing the puzzle, as dealt.
   * @param {import("./course.js").Course} course
   * @param {import("./bar.js").Bar} bar
   */
  constructor(app, course, bar) {
    this.app = app;
    this.course = course;
    this.bar = bar;
    // Without the options, which would name another board if the puzzle has no seed and is resumed.
    this.context = { ...app.context, options: undefined };
    // The bar has a way back of its own.
    app.wayBack.hostSlot = undefined;
    this.tiles = state(app.game).remaining;
    this.dealt = save(app.game);
    this.place = this.dealt;
  }

  follow() {
    this.resume();
    // Undo, restart and a change of game send no event of their own.
    for (const type of [...Object.values(EVENTS), "click", "keyup"])
      addEventListener(type, () => this.record());
    document.addEventListener("visibilitychange", () => {
      this.record();
      this.course.commit();
    });
    this.course.beforeFinish = () => this.record();
    this.course.onCommit = () => this.tell();
    this.record();
  }

  resume() {
    const [slot, place] = this.course.suspended.split(" ");
    // Another slot means that the teacher has changed the puzzle.
    if (slot !== this.context.slot) return;
    try {
      this.play(place);
    } catch {
      this.lostPlace = true;
    }
  }

  /** @param {string} place */
  play(place) {
    this.app.play({ game: load(place), context: this.context });
  }

  get isShown() {
    return this.app.context.slot === this.context.slot;
  }

  get usedAutoplay() {
    return internal_details(this.app.game).autoplayed;
  }

  record() {
    const { app, course, tiles } = this;
    if (this.isShown) {
      const { remaining } = state(app.game);
      this.lostPlace &&= remaining === tiles;
      const heading = `${this.context.slot} `;
      this.place = internal_save_within(app.game, SUSPEND_LIMIT - heading.length);
      if (!this.lostPlace) course.suspend(heading + this.place);
      course.report(this.usedAutoplay || !tiles ? 0 : Math.floor((100 * (tiles - remaining)) / tiles));
    }
    this.tell();
  }

  tell() {
    const { bar, course } = this;
    if (course.hasFailed) bar.show("notSaved");
    else if (!this.isShown) bar.show("otherGame", "back", () => this.play(this.place));
    else if (this.usedAutoplay) bar.show("autoplay", "again", () => this.play(this.dealt));
    else if (this.lostPlace) bar.show("lostPlace");
    else bar.showScore(course.score);
  }
}
