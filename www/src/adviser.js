// Runs the solver in slices between frames, and the hints and auto-play that wait on it.
import { hint, internal_autoplay, internal_details, internal_think } from "#wasm";

const SLICE_MS = 5;
const NODES_AT_A_TIME = 16;
const AUTOPLAY_MS = { slow: 1400, normal: 600, fast: 140 };

export class Adviser {
  isAutoplaying = false;
  /** A hint was given in this position. */
  hasHinted = false;
  wantsHint = false;
  thinkTimer = 0;
  moveTimer = 0;

  /** @param {import("./app.js").App} app */
  constructor(app) {
    this.app = app;
  }

  /** Call it whenever the position changes. */
  think() {
    this.wantsHint = false;
    this.hasHinted = false;
    clearTimeout(this.thinkTimer);
    this.thinkTimer = setTimeout(() => this.slice());
  }

  slice() {
    const { app } = this;
    const end = performance.now() + SLICE_MS;
    let hasMore = true;
    while (hasMore && performance.now() < end) hasMore = internal_think(app.game, NODES_AT_A_TIME);
    if (hasMore) this.thinkTimer = setTimeout(() => this.slice());
    const { settled, unwinnable, can_rewind } = internal_details(app.game);
    const known = app.details;
    if (settled !== known.settled || unwinnable !== known.unwinnable || can_rewind !== known.can_rewind)
      app.refresh();
    if (settled && this.wantsHint) this.hint();
  }

  hint() {
    const { app } = this;
    this.wantsHint = !internal_details(app.game).settled;
    if (this.wantsHint) return app.notice.tell({ text: app.words.say("thinking") });
    this.hasHinted = true;
    hint(app.game);
  }

  /** @param {boolean} isOn */
  setAutoplay(isOn) {
    if (isOn === this.isAutoplaying) return;
    clearTimeout(this.moveTimer);
    this.isAutoplaying = isOn;
    if (isOn) this.moveTimer = setTimeout(() => this.autoplay(), AUTOPLAY_MS.fast);
    this.app.refresh();
  }

  autoplay() {
    const { app } = this;
    // Set first, so that a listener that stops auto-play during the move clears it.
    this.moveTimer = setTimeout(() => this.autoplay(), AUTOPLAY_MS[app.store.settings.speed]);
    if (app.isHidden || app.state.status === "paused" || !internal_details(app.game).settled) return;
    if (!internal_autoplay(app.game) || app.state.status === "won") this.setAutoplay(false);
  }

  stop() {
    this.isAutoplaying = false;
    clearTimeout(this.thinkTimer);
    clearTimeout(this.moveTimer);
  }
}
