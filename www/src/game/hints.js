// Finds out whether the game can be won, and gives the hints and auto-play that wait on that.
import { changesPosition } from "../engine/effects.js";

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

  /** @param {import("./controller.js").GameController} controller */
  constructor(controller) {
    this.controller = controller;
  }

  /** @param {import("./controller.js").Update} update */
  follow({ cause, effects, snapshot }) {
    const { game, store } = this.controller;
    const isNewGame = cause !== "action" && cause !== "other";
    if (!isNewGame && !effects.some(changesPosition)) return undefined;
    if (isNewGame) this.close();
    else if (!snapshot.watched && store.settings.lesson === "on" && snapshot.matches >= MATCHES_TO_LEARN)
      store.changeSettings({ lesson: "off" });
    this.stopThinking();
    if (!snapshot.watched) this.thinkTimer = setTimeout(() => this.think());
    return snapshot.guide && (() => game === this.controller.game && game.dispatch({ type: "guide" }));
  }

  /** Mends the known solution in slices between frames. Only if that fails does the solver search. */
  think() {
    const { game } = this.controller;
    const end = performance.now() + SLICE_MS;
    let next;
    do next = game.handle.think(STEPS_AT_A_TIME);
    while (next === true && performance.now() < end);
    if (next === true) this.thinkTimer = setTimeout(() => this.think());
    else if (next) this.search(next);
    else if (this.isOwed || game.snapshot.prospect !== "open") this.show();
  }

  /** @param {Uint8Array} question */
  async search(question) {
    const { game } = this.controller;
    this.searching = new AbortController();
    const { signal } = this.searching;
    /** @param {import("../engine/solver-worker.js").Reply} reply */
    const accept = ({ verdict, isLast }) => {
      game.handle.ask("accept", verdict);
      if (isLast) this.thinkTimer = setTimeout(() => this.think());
      this.show();
    };
    try {
      await (await import("../engine/solver.js")).search(question, accept, signal);
    } catch {
      // With no solver, a hint is still a legal move, and is not called safe.
      if (!signal.aborted) accept({ verdict: undefined, isLast: true });
    }
  }

  /** Has the snapshot say what has been found out. */
  show() {
    if (this.isOwed) this.give();
    else this.controller.game.dispatch({ type: "tick" });
  }

  give() {
    const { game } = this.controller;
    this.isOwed = !game.handle.snapshot().settled;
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
    clearTimeout(this.thinkTimer);
    this.searching?.abort();
  }

  close() {
    this.isAutoplaying = false;
    this.stopThinking();
    clearTimeout(this.moveTimer);
  }
}
