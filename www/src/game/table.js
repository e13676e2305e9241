// The game in play, kept in step with its stored copy.

import { changesPosition, onlySelects } from "../engine/effects.js";
import { act, clockOf, snapshotOf } from "../engine/engine.js";
import { inSlot, isLinkSlot } from "./store/games.js";
import { recordWin } from "./wins.js";

/** @typedef {import("./store/games.js").Session} Session */

/** The most time that a killed browser can give back. */
const CLOCK_SAVE_MS = 3000;

export class Table {
  isHidden = false;
  timer = 0;
  clockSavedMs = 0;
  /** The name of the unfinished game that this one displaced, until the next move. @type {string | undefined} */
  displaced;

  /**
   * @param {import("./store/store.js").Store} store
   * @param {Session} session
   * @param {(context: Session["context"]) => boolean} isStored
   * @param {() => void} onChange
   */
  constructor(store, session, isStored, onChange) {
    this.store = store;
    this.session = session;
    this.isStored = isStored;
    this.onChange = onChange;
    this.snapshot = snapshotOf(session.game);
    this.clock = clockOf(session.game);
  }

  get game() {
    return this.session.game;
  }

  /**
   * Takes over a game, and frees the last one.
   * @param {Session} session
   */
  play(session) {
    const last = this.session;
    const leavesLink = last.context.slot !== session.context.slot && isLinkSlot(last.context.slot);
    const left =
      leavesLink && this.snapshot.unfinished && this.isStored(last.context)
        ? inSlot(last.context.slot)
        : undefined;
    if (last !== session) this.saveClock();
    this.adopt(session);
    this.displaced = this.save() ?? left;
    this.refresh();
  }

  /** @param {Session} session */
  adopt(session) {
    const last = this.game;
    this.session = session;
    this.displaced = undefined;
    if (last !== session.game) last.free();
    act(this.game, { type: "set_hidden", hidden: this.isHidden });
    this.applySettings();
    if (snapshotOf(this.game).should_pause) act(this.game, { type: "pause" });
  }

  applySettings() {
    act(this.game, { type: "prefer_waiting", waits: this.store.settings.stuck === "wait" });
  }

  /** Goes on from where another tab has got to, and tells whether one had. */
  catchUp() {
    const { games } = this.store;
    const newer = games.isBehind(this.session) && games.read(inSlot(this.session.context.slot));
    if (!newer) return false;
    this.adopt(newer);
    this.refresh();
    return true;
  }

  /** @param {import("../engine/engine.js").Action} action */
  act(action) {
    const { snapshot, game } = this;
    const didAct = act(game, action);
    // Not every action has an effect to report.
    if (snapshot === this.snapshot && game === this.game) {
      if (didAct) this.saveClock();
      this.refresh();
    }
    return didAct;
  }

  /**
   * Follows what has happened to the game, whoever caused it.
   * @param {import("../engine/engine.js").Effect[]} effects
   */
  follow(effects) {
    const { session, snapshot: before } = this;
    this.read();
    const { snapshot } = this;
    if (effects.some(({ type }) => type === "won") && this.isStored(session.context))
      session.context = { ...session.context, gains: recordWin(this.store, session.context, snapshot) };
    // A restart is a new game, and continues nothing.
    if (before.log_length > 0 && snapshot.log_length === 0) session.at = undefined;
    if (effects.some(changesPosition) && snapshot.log_length > 0) this.displaced = undefined;
    if (!effects.every(onlySelects)) this.displaced = this.save() ?? this.displaced;
  }

  /**
   * The clock stops whenever the player cannot see the board.
   * @param {boolean} isHidden
   */
  setHidden(isHidden) {
    if (isHidden === this.isHidden) return;
    this.isHidden = isHidden;
    act(this.game, { type: "set_hidden", hidden: isHidden });
    if (isHidden) this.saveClock();
    this.read();
  }

  refresh() {
    this.read();
    this.onChange();
  }

  read() {
    this.snapshot = snapshotOf(this.game);
    this.readClock();
  }

  /** Reads the clock, and does so again when it next has something new to show. */
  readClock() {
    this.clock = clockOf(this.game);
    clearTimeout(this.timer);
    const { running, elapsed_ms, time_left_ms, freeze_left_ms, combo_left_ms } = this.clock;
    if (!running) return;
    const untilNextSecond = time_left_ms === null ? 1000 - (elapsed_ms % 1000) : time_left_ms % 1000 || 1000;
    const waits = [freeze_left_ms || untilNextSecond, combo_left_ms || Infinity];
    this.timer = setTimeout(() => this.tick(), Math.min(...waits) + 2);
  }

  tick() {
    this.readClock();
    if (Math.abs(this.clock.elapsed_ms - this.clockSavedMs) > CLOCK_SAVE_MS - 500) this.saveClock();
    this.onChange();
  }

  save() {
    return this.isStored(this.session.context) ? this.store.games.save(this.session) : undefined;
  }

  saveClock() {
    this.clockSavedMs = this.clock.elapsed_ms;
    if (this.isStored(this.session.context)) this.store.games.saveClock(this.session);
  }

  close() {
    this.saveClock();
    clearTimeout(this.timer);
    this.game.free();
  }
}
