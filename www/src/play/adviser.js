// Runs the solver in slices between frames, and the hints and auto-play that wait on it.
import { think } from "../engine/engine.js";

const SLICE_MS = 5;
const NODES_AT_A_TIME = 16;
const AUTOPLAY_MS = { slow: 1400, normal: 600, fast: 140 };

/** @typedef {Pick<import("./table.js").Table, "game" | "snapshot" | "isHidden" | "act" | "refresh">} Table */

export class Adviser {
  isAutoplaying = false;
  /** A hint was asked for, and will come once the solver has settled. */
  owesHint = false;
  thinkTimer = 0;
  moveTimer = 0;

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
    this.owesHint = false;
    clearTimeout(this.thinkTimer);
    this.thinkTimer = setTimeout(() => this.slice(true));
  }

  /** The controls are told early that a position is lost, and later how far a rewind must go. */
  slice(isFirst = false) {
    const { table } = this;
    const end = performance.now() + SLICE_MS;
    let hasMore = true;
    while (hasMore && performance.now() < end) hasMore = think(table.game, NODES_AT_A_TIME);
    if (hasMore) this.thinkTimer = setTimeout(() => this.slice());
    const { settled, prospect } = table.snapshot;
    if (!settled || (!hasMore && !(isFirst && prospect === "open"))) table.refresh();
    if (this.owesHint && table.snapshot.settled) this.hint();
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
    this.owesHint = false;
    clearTimeout(this.thinkTimer);
    clearTimeout(this.moveTimer);
  }
}
