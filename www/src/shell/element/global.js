// The one global, for pages that have no modules of their own.
import { loadApi } from "../../engine/api.js";
import { engineReady } from "../../engine/engine.js";
import { once } from "../../engine/on-demand.js";

/** See docs/interface.md. */
const EXPORTS = /** @type {const} */ ([
  "new_game",
  "click",
  "hint",
  "shuffle",
  "undo",
  "redo",
  "pause",
  "resume",
  "restart",
  "state",
  "moves",
  "solve",
  "trace",
  "save",
  "load",
]);

/** The public module is downloaded when `ready` is first read. Call it after `startEngine`. */
export function exposeGlobal() {
  const ready = once(() => Promise.all([loadApi(), engineReady()]).then(() => {}));
  const forward =
    (/** @type {string} */ name) =>
    (/** @type {unknown[]} */ ...values) => {
      if (!loadApi.loaded) throw new Error(`Lianliankan.${name} works once Lianliankan.ready has resolved.`);
      return Object(loadApi.loaded)[name](...values);
    };
  const global = Object.fromEntries(EXPORTS.map((name) => [name, forward(name)]));
  Object.assign(globalThis, {
    Lianliankan: Object.defineProperty(global, "ready", { get: ready, enumerable: true }),
  });
}
