// Finds out whether the game can be won, and gives the hints and auto-play that wait on that.
import { changesPosition } from "../engine/effects.js";
import { inTime } from "../engine/on-demand.js";

const SLICE_MS = 5;
const STEPS_AT_A_TIME = 16;
const AUTOPLAY_MS = { slow: 1400, normal: 600, fast: 140 };
const MATCHES_TO_LEARN = 3;

export class Hints {
  isAutoplaying = false;
  /** A hint was asked for, and will come once the solver has answered. */
  isOwed = false;
  thinkTimer = 0;
  moveTimer = 0;
  /** @type {AbortController | undefined} */
  searching;
  /** A question that the solver could not be had for. The next hint asks it again. @type {Uint8Array | undefined} */
  unanswered;
  /** As last heard. A combo that lapses may take a goal out of reach. */
  combo = 0;

  /** @param {import("./controller.js").GameController} controller */
  constructor(controller) {
    this.controller = controller;
  }

  /** @param {import("./controller.js").Update} update */
  follow({ cause, effects, snapshot, before }) {
    const { game, store, clock } = this.controller;
    const isNewGame = cause !== "action" && cause !== "other";
    const hasLapsed = snapshot.goal.type === "combo" && clock.combo < this.combo;
    this.combo = clock.combo;
    if (!isNewGame && !effects.some(changesPosition)) {
      // An item makes a new position, though it moves no tile.
      if (hasLapsed || snapshot.position !== before.position) this.thinkSoon();
      return hasLapsed && (() => game === this.controller.game && game.dispatch({ type: "tick" }));
    }
    if (isNewGame) this.close();
    else if (!snapshot.watched && store.settings.lesson === "on" && snapshot.matches >= MATCHES_TO_LEARN)
      store.changeSettings({ lesson: "off" });
    this.stopThinking();
    this.thinkSoon();
    return snapshot.guide && (() => game === this.controller.game && game.dispatch({ type: "guide" }));
  }

  thinkSoon() {
    clearTimeout(this.thinkTimer);
    if (!this.controller.snapshot.watched) this.thinkTimer = setTimeout(() => this.think());
  }

  /** Mends the known solution in slices between frames. Only if that fails does the solver search. */
  think() {
    const { game } = this.controller;
    const end = performance.now() + SLICE_MS;
    let next;
    do next = game.handle.think(STEPS_AT_A_TIME);
    while (next === true && performance.now() < end);
    if (next === true) this.thinkSoon();
    else if (next) this.search(next);
    const { prospect, goal, can } = game.snapshot;
    const mayHaveNews = !next && (prospect !== "open" || goal.type !== "clear" || can.rewind);
    // An owed hint does not wait for what is still to be found out about earlier positions.
    if (this.isOwed ? game.handle.snapshot().settled : mayHaveNews) this.show();
  }

  /** @param {Uint8Array} question */
  async search(question) {
    const { game } = this.controller;
    this.searching?.abort();
    this.unanswered = undefined;
    const searching = new AbortController();
    const { signal } = searching;
    this.searching = searching;
    /** @param {import("../engine/solver-worker.js").Reply} reply */
    const accept = ({ verdict, isLast }) => {
      game.handle.ask("accept", verdict);
      if (isLast) this.thinkSoon();
      this.show();
    };
    try {
      await inTime(import("../engine/solver.js").then(({ search }) => search(question, accept, signal)));
    } catch {
      if (signal.aborted) return;
      searching.abort();
      // With no solver, a hint is still a legal move, and is not called safe.
      accept({ verdict: undefined, isLast: true });
      this.unanswered = question;
    }
  }

  /** Has the snapshot say what has been found out. */
  show() {
    if (this.isOwed) this.give();
    else this.controller.game.dispatch({ type: "tick" });
  }

  give() {
    const { game } = this.controller;
    const again = this.isOwed ? undefined : this.unanswered;
    if (again) this.search(again);
    this.isOwed = Boolean(again) || !game.handle.snapshot().settled;
    game.dispatch({ type: this.isOwed ? "tick" : "hint" });
  }

  /** @param {boolean} isOn */
  setAutoplay(isOn) {
    if (isOn === this.isAutoplaying) return;
    clearTimeout(this.moveTimer);
    this.isAutoplaying = isOn;
    if (isOn) this.moveTimer = setTimeout(() => this.autoplay(), AUTOPLAY_MS.fast);
    this.controller.announce();
  }

  autoplay() {
    const { game, store, isHidden } = this.controller;
    // Set first, so that a listener that stops auto-play during the move clears it.
    this.moveTimer = setTimeout(() => this.autoplay(), AUTOPLAY_MS[store.settings.speed]);
    if (isHidden || game.snapshot.state.status === "paused" || !game.handle.snapshot().settled) return;
    const { reply, snapshot } = game.dispatch({ type: "autoplay" });
    if (!reply || snapshot.result) this.setAutoplay(false);
  }

  stopThinking() {
    this.isOwed = false;
    this.unanswered = undefined;
    clearTimeout(this.thinkTimer);
    this.searching?.abort();
  }

  close() {
    this.isAutoplaying = false;
    this.stopThinking();
    clearTimeout(this.moveTimer);
  }
}
