// Runs the solver, and the hints and auto-play that wait on it. Thought begins in slices between frames, and
// a long search moves to a worker where one is allowed.
import { accept, questionOf, think } from "../engine/engine.js";

const SLICE_MS = 5;
const NODES_AT_A_TIME = 16;
/** Nearly every position is decided sooner than a worker could start. */
const SLICES_BEFORE_WORKER = 4;
const AUTOPLAY_MS = { slow: 1400, normal: 600, fast: 140 };

/** @typedef {Pick<import("./table.js").Table, "game" | "snapshot" | "isHidden" | "act" | "refresh">} Table */

/** @returns {{slices: number, thinker?: import("./thinker.js").Thinker}} */
const newThought = () => ({ slices: 0 });

export class Adviser {
  isAutoplaying = false;
  /** A hint was asked for, and will come once the solver has settled. */
  owesHint = false;
  thinkTimer = 0;
  moveTimer = 0;
  /** How many slices this position has had, and its worker. */
  thought = newThought();

  /**
   * @param {Table} table
   * @param {() => keyof typeof AUTOPLAY_MS} speed
   */
  constructor(table, speed) {
    this.table = table;
    this.speed = speed;
  }

  /** Call it whenever the position changes. */
  think() {
    this.stopThinking();
    this.thinkTimer = setTimeout(() => this.slice(true));
  }

  /** The controls are told early that a position is lost, and later how far a rewind must go. */
  slice(isFirst = false) {
    const { table } = this;
    clearTimeout(this.thinkTimer);
    const end = performance.now() + SLICE_MS;
    let hasMore = true;
    while (hasMore && performance.now() < end) hasMore = think(table.game, NODES_AT_A_TIME);
    if (hasMore) this.goOn();
    else if (!this.thought.thinker?.hasQuestion) this.dismissThinker();
    const { settled, prospect } = table.snapshot;
    if (!settled || (!hasMore && !(isFirst && prospect === "open"))) table.refresh();
    if (this.owesHint && table.snapshot.settled) this.hint();
  }

  goOn() {
    const { thinker } = this.thought;
    const question = thinker?.isFree && questionOf(this.table.game);
    if (question) return thinker.ask(question);
    this.thinkTimer = setTimeout(() => this.slice());
    if (++this.thought.slices === SLICES_BEFORE_WORKER) this.startThinker();
  }

  /** The slices go on until the worker is ready, so nothing is lost if it never is. */
  async startThinker() {
    const { thought, table } = this;
    const part = await import("./thinker.js").catch(() => undefined);
    if (!part || thought !== this.thought) return;
    thought.thinker = new part.Thinker(
      (answer) => {
        accept(table.game, answer);
        table.refresh();
        this.slice();
      },
      () => this.slice(),
    );
  }

  dismissThinker() {
    this.thought.thinker?.dismiss();
    this.thought = newThought();
  }

  stopThinking() {
    this.owesHint = false;
    clearTimeout(this.thinkTimer);
    this.dismissThinker();
  }

  hint() {
    this.owesHint = !this.table.snapshot.settled;
    if (this.owesHint) this.table.refresh();
    else this.table.act({ type: "hint" });
  }

  /** @param {boolean} isOn */
  setAutoplay(isOn) {
    if (isOn === this.isAutoplaying) return;
    clearTimeout(this.moveTimer);
    this.isAutoplaying = isOn;
    if (isOn) this.moveTimer = setTimeout(() => this.autoplay(), AUTOPLAY_MS.fast);
    this.table.refresh();
  }

  autoplay() {
    const { table } = this;
    // Set first, so that a listener that stops auto-play during the move clears it.
    this.moveTimer = setTimeout(() => this.autoplay(), AUTOPLAY_MS[this.speed()]);
    if (table.isHidden || table.snapshot.state.status === "paused" || !table.snapshot.settled) return;
    if (!table.act({ type: "autoplay" }) || table.snapshot.result) this.setAutoplay(false);
  }

  stop() {
    this.isAutoplaying = false;
    this.stopThinking();
    clearTimeout(this.moveTimer);
  }
}
