// One element's game in play. It needs no DOM. Actions come in by `dispatch`, and all else is a subscriber.
import { whenLoaded } from "../engine/on-demand.js";
import { Subscribers } from "../engine/subscribers.js";
import { Autosave } from "./autosave.js";
import { followersOf } from "./followers.js";
import { Hints } from "./hints.js";
import { PaidHint } from "./paid-hint.js";
import { findGame, newSession, takeGame } from "./sessions.js";
import { inSlot } from "./store/games.js";
import { Wins } from "./wins.js";

/** @typedef {import("./store/games.js").Context} Context */
/** @typedef {import("./store/games.js").Session} Session */
/** @typedef {import("../engine/engine.js").Snapshot} Snapshot */

/**
 * What subscribers are told.
 * @typedef {object} Update
 * @property {"start" | "resume" | "swap" | "action" | "other"} cause A game has started; the game has been put back to a
 *   place that a course kept; it has been swapped for another tab's copy; an action was dispatched; or the clock, the context or the like has changed.
 * @property {import("../engine/engine.js").Effect[]} effects
 * @property {unknown[]} answers What they say about a pupil's knowledge.
 * @property {Snapshot} snapshot
 * @property {Snapshot} before
 * @property {Session} [left] The game that a new one took the place of.
 * @property {{type: string, detail: object}[]} events For the host page, besides those of the effects. A follower may add some.
 */

export class GameController {
  /** @type {Subscribers<Update>} */
  subscribers = new Subscribers();
  /** There is none until the first `play`. */
  session = /** @type {Session} */ (/** @type {unknown} */ (undefined));
  /** As subscribers were last told. */
  snapshot = /** @type {Snapshot} */ (/** @type {unknown} */ (undefined));
  clock = /** @type {import("../engine/engine.js").Clock} */ (/** @type {unknown} */ (undefined));
  /** @type {{pupil?: import("../modes/pairs/pupil.js").Pupil, rivals?: import("../modes/race/rivals.js").Rivals,
   *   level?: import("../modes/journey/follower.js").LevelFollower}} */
  followers = {};
  /** A screen whose own game the host page gets in place of this one. @type {{exported?: Session["game"]["exported"]} | undefined} */
  standIn;
  /** The player cannot see the board. */
  isHidden = false;
  timer = 0;

  /** @param {import("./store/store.js").Store} store */
  constructor(store) {
    this.store = store;
    this.wins = new Wins(this);
    this.autosave = new Autosave(this);
    this.hints = new Hints(this);
    // Followers and wins add to the context, so they come before storage.
    for (const name of /** @type {const} */ (["pupil", "rivals", "level"]))
      this.subscribers.add((update) => this.followers[name]?.follow(update));
    for (const part of [this.wins, this.autosave, this.hints, new PaidHint(this)])
      this.subscribers.add((update) => part.follow(update));
  }

  get game() {
    return this.session.game;
  }

  get context() {
    return this.session.context;
  }

  /**
   * Tells whether the game allowed it.
   * @param {import("../engine/engine.js").Action} action
   */
  dispatch(action) {
    // An action aimed at a board that another tab has since changed would be a guess.
    if (this.catchUp() && action.type !== "pause") return false;
    if (action.type !== "pause" && action.type !== "resume") this.hints.setAutoplay(false);
    if (action.type === "restart" && this.followers.rivals?.dealAgain()) return true;
    return Boolean(this.game.dispatch(action).reply);
  }

  /**
   * Plays a new game, or goes on with it if it is already stored. Throws if the context is bad, or `Pending`.
   * @param {Context} context
   * @param {string} [save]
   */
  start(context, save) {
    followersOf(context);
    const stored = findGame(context, this.store.games);
    if (stored) this.resume(stored.name);
    else this.play(newSession(context, save));
  }

  /**
   * Plays a stored game. It may throw `Pending`.
   * @param {string} name
   */
  resume(name) {
    const { games } = this.store;
    if (name === inSlot(this.context.slot) && !games.isBehind(this.session)) return this.play(this.session);
    const stored = games.peek(name);
    if (stored) followersOf(stored.context);
    const session = takeGame(name, games);
    if (session) this.play(session);
  }

  /**
   * Takes over a game, and frees the last one. It may throw `Pending`.
   * @param {Session} session
   * @param {"start" | "resume" | "swap"} cause
   */
  play(session, cause = "start") {
    const { Pupil, Rivals, Level } = followersOf(session.context);
    const left = this.session === session ? undefined : this.session;
    const { game } = session;
    this.closeFollowers();
    game.subscribers.all.delete(this.hear);
    left?.game.subscribers.all.delete(this.hear);
    game.dispatch({ type: "set_hidden", hidden: this.isHidden });
    game.dispatch({ type: "prefer_waiting", waits: this.store.settings.stuck === "wait" });
    if (game.snapshot.should_pause) game.dispatch({ type: "pause" });
    game.subscribers.add(this.hear);
    this.session = session;
    this.snapshot = game.snapshot;
    this.followers = {
      pupil: Pupil && new Pupil(this),
      rivals: Rivals && new Rivals(this),
      level: Level && new Level(this),
    };
    const followUp = this.tell({ cause, left });
    left?.game.free();
    followUp();
  }

  /** Goes on from where another tab has got to, and tells whether that had changed the board. */
  catchUp() {
    const { games } = this.store;
    const newer = games.isBehind(this.session) && games.read(inSlot(this.context.slot));
    if (!newer) return false;
    if (this.session.isUnsaved) games.setAside(this.session);
    const before = this.snapshot;
    // The other tab may have put a game of another sort in the slot, whose parts are not here yet.
    whenLoaded(() => this.play(newer, "swap"))?.catch(() => {});
    return isAnotherPosition(before, newer.game.snapshot);
  }

  /**
   * Changes the game's context. A subscriber need not announce that, since all who follow it see the change.
   * @param {object} change
   */
  amend(change) {
    this.session.context = { ...this.context, ...change };
  }

  /** Tells subscribers of a change that was no action. */
  announce() {
    this.tell({ cause: "other" })();
  }

  /**
   * The clock stops whenever the player cannot see the board.
   * @param {boolean} isHidden
   */
  setHidden(isHidden) {
    if (isHidden === this.isHidden) return;
    this.isHidden = isHidden;
    this.game.dispatch({ type: "set_hidden", hidden: isHidden });
  }

  /** @param {Partial<import("./store/settings.js").Settings>} change */
  changeSettings(change) {
    this.store.changeSettings(change);
    this.game.dispatch({ type: "prefer_waiting", waits: this.store.settings.stuck === "wait" });
  }

  hear = (/** @type {import("../engine/game.js").Outcome} */ { effects, answers }) =>
    this.tell({ cause: "action", effects, answers });

  /** @param {Partial<Update> & Pick<Update, "cause">} news */
  tell(news) {
    const before = this.snapshot;
    this.snapshot = this.game.snapshot;
    this.readClock();
    return this.subscribers.tell({
      effects: [],
      answers: [],
      events: [],
      snapshot: this.snapshot,
      before,
      ...news,
    });
  }

  /** Reads the clock, and wakes when it next has something new to show. */
  readClock() {
    this.clock = this.game.clock();
    const { running, elapsed_ms, time_left_ms, freeze_left_ms, combo_left_ms } = this.clock;
    const untilNextSecond = time_left_ms === null ? 1000 - (elapsed_ms % 1000) : time_left_ms % 1000 || 1000;
    clearTimeout(this.timer);
    if (this.game.handle.has_run_out()) this.wakeIn(0);
    else if (running) this.wakeIn(Math.min(freeze_left_ms || untilNextSecond, combo_left_ms || Infinity) + 2);
  }

  /** @param {number} ms */
  wakeIn(ms) {
    this.timer = setTimeout(() => {
      this.game.clock();
      if (!this.game.reportTimeOut()) this.announce();
    }, ms);
  }

  closeFollowers() {
    for (const follower of Object.values(this.followers)) follower?.close();
  }

  close() {
    this.autosave.saveClock();
    this.subscribers.all.clear();
    this.closeFollowers();
    this.hints.close();
    this.wins.close();
    clearTimeout(this.timer);
    this.game.free();
  }
}

/**
 * @param {Snapshot} first
 * @param {Snapshot} second
 */
export const isAnotherPosition = (first, second) =>
  first.position !== second.position || String(first.state.board) !== String(second.state.board);
