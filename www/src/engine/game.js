// One game. Every action on it goes through `dispatch`, whether it comes from a tap, a key, a timer or a public export.
import { Handle, needs_reader, Stage } from "#modules/game.js";
import textUrl from "#modules/text_bg.wasm";
import { once, onDemand } from "./on-demand.js";
import { Subscribers } from "./subscribers.js";

/** @typedef {import("./engine.js").Action} Action */
/** @typedef {import("./engine.js").Options} Options */
/** @typedef {import("#modules/game.js").Outcome} Outcome */

/** What a canvas needs of a game. It cannot change it. @typedef {Game["drawable"]} Drawable */

export const loadBoardReader = onDemand(() => import("#modules/text.js"), textUrl);

/**
 * The reader of board text, if these options need it. It may throw `Pending`.
 * @param {Options | undefined} options
 */
export const readerFor = (options) => (options && needs_reader(options) ? loadBoardReader.need() : undefined);

/** The module for progress, which also plans the Journey's levels and the Dailies. */
export const loadPlanner = once(async () => (await import("./progress.js")).loadProgress());

/**
 * What another module must make of a mode before its game is dealt. It may throw `Pending`, but not for a save: a stored
 * game can be listed without its plan.
 * @param {import("./engine.js").ModeRules} rules
 * @param {boolean} isDeal
 */
function prepare({ mode, level, date, options }, isDeal) {
  if (mode === "journey") return (isDeal ? loadPlanner.need() : loadPlanner.loaded)?.level_plan(level);
  if (!isDeal) return undefined;
  return mode === "daily" ? loadPlanner.need().daily_plan(date) : readerFor(options)?.read_board(options);
}

export class Game {
  /** @type {Subscribers<Outcome>} */
  subscribers = new Subscribers();

  drawable = {
    newStage: (/** @type {HTMLCanvasElement} */ canvas) => new Stage(canvas, this.handle),
    showOn: (/** @type {Stage} */ stage, numbered = false) => stage.show(this.handle, numbered),
    subscribe: (/** @type {(outcome: Outcome) => void} */ subscriber) => this.subscribers.add(subscriber),
  };

  /** The game as the public exports take it: see crates/boundary/src/game.rs. */
  exported = {
    _dispatch: (/** @type {Action} */ action) => this.dispatch(action).reply,
    _ask: (/** @type {string} */ question, /** @type {Uint8Array | undefined} */ verdict) => {
      const answer = this.handle.ask(question, verdict);
      this.reportTimeOut();
      return answer;
    },
    /** Its owner frees it. */
    free() {},
  };

  /**
   * Loads a save under a mode, or without one deals the mode's game. Throws if either is bad.
   * @param {import("./engine.js").ModeRules} rules
   * @param {string} [save]
   */
  constructor(rules, save) {
    this.handle = new Handle(rules, save, prepare(rules, save === undefined));
    this.snapshot = this.handle.snapshot();
  }

  /** @param {Action} action */
  dispatch(action) {
    const outcome = this.handle.dispatch(action);
    this.snapshot = outcome.snapshot;
    this.subscribers.tell(outcome)();
    return outcome;
  }

  /** Newer than the times in the snapshot. */
  clock() {
    return this.handle.clock();
  }

  /** Reading a game brings its clock up to date, which may end it. Tells whether it had. */
  reportTimeOut() {
    return this.handle.has_run_out() && Boolean(this.dispatch({ type: "tick" }));
  }

  /**
   * A save of its first board, of its story, or of all of it.
   * @param {"puzzle" | "replay" | "game"} form
   * @param {number} [limit] In characters.
   */
  write(form, limit) {
    return this.handle.write(form, limit);
  }

  free() {
    this.subscribers.all.clear();
    this.handle.free();
  }
}

/**
 * Looks at something of a module's that is not needed afterwards.
 * @template {{free(): void}} Owned
 * @template Result
 * @param {Owned} owned
 * @param {(owned: Owned) => Result} look
 */
export function inspect(owned, look) {
  try {
    return look(owned);
  } finally {
    owned.free();
  }
}

/**
 * The first board of a game, with its rules, as a save.
 * @param {import("./engine.js").ModeRules} rules
 * @param {string} [save]
 */
export const puzzleOf = (rules, save) => inspect(new Game(rules, save), (game) => game.write("puzzle"));
