// A best of three between two players on one screen. Each has a game of their own, on the same deal.
import { act, inspect, openGame, snapshotOf, writeSave } from "../../../engine/engine.js";
import { endingOf, Run, seriesWinner } from "../../../engine/races.js";

/** @typedef {import("../../../engine/engine.js").Game} Game */

/**
 * @typedef {object} Seat
 * @property {Game} game
 * @property {import("../../../engine/engine.js").Snapshot} snapshot
 * @property {import("../../../engine/engine.js").Cell} [cursor] There is none until its player uses the keyboard.
 * @property {boolean} isReady To go on.
 */

const COUNT_FROM = 3;
const COUNT_MS = 700;
/** Whoever has just lost is still tapping. */
const SETTLE_MS = 900;

export class Duel {
  /** Tiles are face down while it is counting or paused. @type {"counting" | "playing" | "paused" | "settling" | "over"} */
  phase = "counting";
  count = COUNT_FROM;
  /** Of each round so far. @type {number[]} */
  outcomes = [];
  /** Of the series. @type {number | undefined} */
  winner;
  /** @type {Seat[]} */
  seats = [];
  /** @type {Pick<import("../../../engine/races.js").Side, "done" | "total" | "finish_ms">[]} */
  sides = [];
  timer = 0;
  onChange = () => {};

  /**
   * @param {import("./deals.js").Dealer} deal
   * @param {() => void} onChange
   */
  constructor(deal, onChange) {
    this.deal = deal;
    this.beginRound();
    this.onChange = onChange;
  }

  beginRound() {
    const { mode, puzzle } = this.deal();
    if (this.winner !== undefined) this.outcomes = [];
    this.winner = undefined;
    this.seats = [0, 1].map((index) => {
      const last = this.seats[index];
      last?.game.free();
      const game = openGame({ mode }, puzzle);
      return { game, snapshot: snapshotOf(game), cursor: last?.cursor && [0, 0], isReady: false };
    });
    this.judge();
    this.countDown(COUNT_FROM);
  }

  /** @param {number} count */
  countDown(count) {
    this.count = count;
    this.enter(count > 0 ? "counting" : "playing");
    if (count > 0) this.timer = setTimeout(() => this.countDown(count - 1), COUNT_MS);
  }

  /** @param {Duel["phase"]} phase */
  enter(phase) {
    clearTimeout(this.timer);
    this.phase = phase;
    for (const seat of this.seats) {
      if (phase === "counting" || phase === "paused") act(seat.game, { type: "pause" });
      else if (phase === "playing") act(seat.game, { type: "resume" });
      seat.snapshot = snapshotOf(seat.game);
      seat.isReady = false;
    }
    this.onChange();
  }

  pause() {
    if (this.phase === "playing" || this.phase === "counting") this.enter("paused");
  }

  resume() {
    if (this.phase === "paused") this.countDown(COUNT_FROM);
  }

  /**
   * @param {number} index
   * @param {import("../../../engine/engine.js").Action} action
   */
  act(index, action) {
    const seat = this.seats[index];
    const { position } = seat.snapshot;
    if (this.phase !== "playing" || !act(seat.game, action)) return;
    seat.snapshot = snapshotOf(seat.game);
    // A teacher's board may wait when it is stuck, and here there is no button to ask for a shuffle.
    if (seat.snapshot.state.status === "stuck" && act(seat.game, { type: "shuffle" }))
      seat.snapshot = snapshotOf(seat.game);
    const outcome = seat.snapshot.position === position ? null : this.judge();
    if (outcome === null) return this.onChange();
    this.outcomes = [...this.outcomes, outcome];
    this.winner = seriesWinner(Uint8Array.from(this.outcomes));
    this.enter("settling");
    this.timer = setTimeout(() => this.enter("over"), SETTLE_MS);
  }

  /** Reads both logs, and gives the round's outcome if there is one yet. */
  judge() {
    const [first, second] = this.seats.map(({ game }) => new Run(writeSave(game, "replay"), false));
    const { sides, outcome } = inspect(first, () => inspect(second, () => endingOf(first, second)));
    this.sides = sides;
    return outcome;
  }

  /** The next round waits for both. @param {number} index */
  setReady(index) {
    if (this.phase !== "over") return;
    this.seats[index].isReady = true;
    if (this.seats.every(({ isReady }) => isReady)) this.beginRound();
    else this.onChange();
  }

  /**
   * The cursor wraps round, so that no cell is far. The first key only shows it.
   * @param {number} index
   * @param {number[]} step
   */
  moveCursor(index, [down, across]) {
    const seat = this.seats[index];
    const { rows, cols } = seat.snapshot.state;
    seat.cursor = seat.cursor
      ? [(seat.cursor[0] + down + rows) % rows, (seat.cursor[1] + across + cols) % cols]
      : [0, 0];
    this.onChange();
  }

  /** @param {number} index */
  winsOf(index) {
    return this.outcomes.filter((outcome) => outcome === index).length;
  }

  close() {
    clearTimeout(this.timer);
    for (const { game } of this.seats) game.free();
  }
}
