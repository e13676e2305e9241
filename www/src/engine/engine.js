// The game's own WebAssembly module, which every board on a page shares.
import init, { catalogue as readCatalogue } from "#modules/game.js";

export {
  is_long_deal as isLongDeal,
  parse_options as parseOptions,
  spell_out as spellOut,
  trim_save as trimSave,
} from "#modules/game.js";

/** @typedef {import("#modules/game.js").Action} Action */
/** @typedef {import("#modules/game.js").Cell} Cell */
/** @typedef {import("#modules/game.js").Clock} Clock */
/** @typedef {import("#modules/game.js").EffectReport} Effect */
/** @typedef {import("#modules/game.js").FacePainter} FacePainter */
/** @typedef {import("#modules/game.js").Geometry} Geometry */
/** @typedef {import("#modules/game.js").ModeRules} ModeRules */
/** @typedef {import("#modules/game.js").Options} Options */
/** @typedef {import("#modules/game.js").Snapshot} Snapshot */
/** @typedef {import("#modules/game.js").Stage} Stage */
/** @typedef {import("#modules/game.js").State} State */
/** @typedef {import("#modules/game.js").InitInput} Source The module's URL, response or bytes. */

/** @type {import("#modules/game.js").Catalogue | undefined} */
let listed;

/** The presets, the gravities and the limits that menus list. */
export function catalogue() {
  listed ??= readCatalogue();
  return listed;
}

/** @type {Promise<unknown> | undefined} */
let started;

/**
 * @param {Source | Promise<Source>} source
 * @param {Promise<unknown>[]} alongside Whatever else an element waits for before it is ready.
 */
export function startEngine(source, ...alongside) {
  started ??= Promise.all([
    Promise.resolve(source).then((module_or_path) => init({ module_or_path })),
    ...alongside,
  ]);
  // Each element shows the failure in its own place.
  started.catch(() => {});
  return started;
}

export function engineReady() {
  return started ?? Promise.reject(new Error("The module was never started."));
}
