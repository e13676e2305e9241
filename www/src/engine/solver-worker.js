// The script of the solver's worker. It is sent the compiled module with each question.
import { initSync, Search } from "#modules/solver.js";

/** @typedef {{verdict: Uint8Array | undefined, isLast: boolean}} Reply */

self.onmessage = (
  /** @type {MessageEvent<{module: WebAssembly.Module, question: Uint8Array}>} */ { data },
) => {
  initSync({ module: data.module });
  // A hint waits for the default budget only. The patient search may still add to what is known.
  for (const isPatient of [false, true]) {
    const search = new Search(data.question, isPatient);
    /** @type {Reply} */
    const reply = { verdict: search.run(2 ** 32 - 1), isLast: isPatient || !search.gave_up };
    search.free();
    postMessage(reply);
    if (reply.isLast) return;
  }
};
