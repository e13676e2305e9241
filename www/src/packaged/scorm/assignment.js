// Scores the teacher's puzzle and keeps its place. Other games can be played, but do not count.
import { openGame, writeSave } from "../../engine/engine.js";
import { SUSPEND_LIMIT } from "./course.js";

export class Assignment {
  /** The stored place could not be read, and is left alone until there is a new one. */
  lostPlace = false;

  /**
   * @param {import("../../app/app.jsx").App} app Showing the puzzle, as dealt.
   * @param {import("./course.js").Course} course
   * @param {import("./bar.js").Bar} bar
   */
  constructor(app, course, bar) {
    this.app = app;
    this.course = course;
    this.bar = bar;
    // Without the options, which would name another board if the puzzle has no seed and is resumed.
    this.context = { ...app.table.session.context, options: undefined };
    // The bar has a way back of its own.
    app.hostSlot = undefined;
    this.tiles = app.table.snapshot.state.remaining;
    this.dealt = writeSave(app.table.game, "game");
    this.place = this.dealt;
  }

  /** @param {import("../../element/element.js").GameElement} element */
  follow(element) {
    this.resume();
    let recorded = this.app.table.snapshot;
    element._observers.push(({ game }) => {
      if (game !== recorded) queueMicrotask(() => this.record());
      recorded = game;
    });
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
    this.app.play({ game: openGame(this.context, place), context: this.context });
  }

  get isShown() {
    return this.app.table.session.context.slot === this.context.slot;
  }

  get usedAutoplay() {
    return this.app.table.snapshot.autoplayed;
  }

  record() {
    const { app, course, tiles } = this;
    if (this.isShown) {
      const { remaining } = app.table.snapshot.state;
      this.lostPlace &&= remaining === tiles;
      const heading = `${this.context.slot} `;
      this.place = writeSave(app.table.game, "game", SUSPEND_LIMIT - heading.length);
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
