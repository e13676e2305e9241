// Deals and shuffles of large boards, off the page's thread.

import { compiled_module } from "#modules/game.js";
import script from "#worker/dealer";
import { startWorker } from "./workers.js";

/**
 * Resolves to nothing where no worker is allowed. The page then does the job itself.
 * @param {import("./dealer-worker.js").Job} job
 * @returns {Promise<{save?: string, error?: unknown}>}
 */
export async function deal(job) {
  /** @type {Worker | undefined} */
  let worker;
  const reply = await new Promise((resolve, reject) => {
    worker = startWorker(script, reject, resolve);
    worker.postMessage({ ...job, module: compiled_module() });
  }).catch(() => ({}));
  worker?.terminate();
  return reply;
}
