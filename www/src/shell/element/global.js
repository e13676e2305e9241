// The one global, for pages that have no modules of their own.
import { api, engineReady } from "../../engine/engine.js";

/** Call it after `startEngine`. */
export function exposeGlobal() {
  const ready = engineReady().then(() => {});
  ready.catch(() => {});
  Object.assign(globalThis, { Lianliankan: { ...api, ready } });
}
