// The one global, for pages that have no modules of their own.
import {
  click,
  hint,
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
import { engineReady } from "./engine.js";

/** Call it after `startEngine`. */
export function exposeGlobal() {
  const exports = {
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
  const ready = engineReady().then(() => {});
  ready.catch(() => {});
  Object.assign(globalThis, { Lianliankan: { ...exports, ready } });
}
