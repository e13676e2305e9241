// The script of the worker for long deals and shuffles. It is sent the game's compiled module with its one job.
import { Handle, initSync } from "#modules/game.js";

/**
 * With a `save`, it foresees the shuffle that the `action` will make. With none, it deals.
 * @typedef {{rules: import("./engine.js").ModeRules, save?: string, action?: import("./engine.js").Action}} Job
 */

self.onmessage = (/** @type {MessageEvent<Job & {module: WebAssembly.Module}>} */ { data }) => {
  initSync({ module: data.module });
  try {
    const game = new Handle(data.rules, data.save);
    postMessage({ save: data.action ? game.foresee(data.action) : game.write("game") });
  } catch (error) {
    // A copy of an error would lose its code.
    postMessage({ error: { ...Object(error), message: Object(error).message } });
  }
};
