// The script of the solver's worker. It is sent the compiled module, and then one question at a time.
import { initSync, internal_answer } from "#wasm";

/** @typedef {{answer?: Uint8Array, isFree: boolean}} Reply The first only says that the worker has started. */

const reply = (/** @type {Reply} */ message) => postMessage(message);

self.onmessage = (/** @type {MessageEvent<WebAssembly.Module | string>} */ { data }) => {
  if (typeof data !== "string") {
    initSync({ module: data });
    reply({ isFree: true });
    return;
  }
  // A hint waits for the default budget only. The longer search may still add to what is known.
  const answer = internal_answer(data, false);
  reply({ answer, isFree: answer !== undefined });
  if (!answer) reply({ answer: internal_answer(data, true), isFree: true });
};
