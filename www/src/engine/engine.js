// The one module that talks to the game's WebAssembly module: actions go in, snapshots and effects come out.
import init, {
  click,
  hint,
  internal_catalogue,
  load,
  moves,
  new_game,
  pause,
  redo,
  restart,
  resume,
  save,
  shuffle,
  solve,
  state,
  trace,
  undo,
} from "#wasm";

export {
  InternalStage as Stage,
  internal_accept as accept,
  internal_act as act,
  internal_board_notices as boardNotices,
  internal_clock as clockOf,
  internal_daily_twist as dailyTwist,
  internal_first_options as firstOptions,
  internal_module as compiledModule,
  internal_open as openGame,
  internal_options as parseOptions,
  internal_question as questionOf,
  internal_snapshot as snapshotOf,
  internal_spell_out as spellOut,
  internal_think as think,
  internal_trim_save as trimSave,
  internal_write as writeSave,
} from "#wasm";

/** @typedef {import("#wasm").Cell} Cell */
/** @typedef {import("#wasm").Game} Game */
/** @typedef {import("#wasm").Options} Options */
/** @typedef {import("#wasm").State} State */
/** @typedef {import("#wasm").InternalAction} Action */
/** @typedef {import("#wasm").InternalClock} Clock */
/** @typedef {import("#wasm").InternalEffect} Effect */
/** @typedef {import("#wasm").InternalGeometry} Geometry */
/** @typedef {import("#wasm").InternalMode} ModeRules */
/** @typedef {import("#wasm").InternalSnapshot} Snapshot */
/** @typedef {import("#wasm").InitInput} Source The module's URL, response or bytes. */

/** The public exports: see docs/interface.md. */
export const api = {
  new_game,
  click,
  hint,
  shuffle,
  undo,
  redo,
  pause,
  resume,
  restart,
  state,
  moves,
  solve,
  trace,
  save,
  load,
};

/** @type {import("#wasm").InternalCatalogue | undefined} */
let listed;

/** The presets, the levels and the other things that menus list. */
export function catalogue() {
  listed ??= internal_catalogue();
  return listed;
}

/** @type {Promise<unknown> | undefined} */
let started;

/**
 * Loads the module, once for every board on the page.
 * @param {Source | Promise<Source>} source
 */
export function startEngine(source) {
  started ??= Promise.resolve(source).then((module_or_path) => init({ module_or_path }));
  // Each element shows the failure in its own place.
  started.catch(() => {});
  return started;
}

export function engineReady() {
  return started ?? Promise.reject(new Error("The module was never started."));
}

/**
 * Looks at a game that is not needed afterwards.
 * @template Result
 * @param {Game} game
 * @param {(game: Game) => Result} look
 */
export function inspect(game, look) {
  try {
    return look(game);
  } finally {
    game.free();
  }
}
