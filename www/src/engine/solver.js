// Searches for the page: in a worker or, where none is allowed, in slices between frames.
import init, { Search } from "#modules/solver.js";
import url from "#modules/solver_bg.wasm";
import script from "#worker/solver";
import { loadBytes } from "./bytes.js";
import { once } from "./on-demand.js";
import { startWorker } from "./workers.js";

/** @typedef {(reply: import("./solver-worker.js").Reply) => void} OnReply */

const SLICE_MS = 5;
const NODES_AT_A_TIME = 16;

const compile = once(async () => WebAssembly.compile(await loadBytes(url)));

/** Once a worker has failed, as under a strict content security policy, no other is tried. */
let hasWorkers = true;

/**
 * @param {Uint8Array} question
 * @param {OnReply} onReply It is called again if the first search gave up and a longer one follows.
 * @param {AbortSignal} signal
 */
export async function search(question, onReply, signal) {
  const module = await compile();
  if (hasWorkers && !signal.aborted)
    await searchInWorker(module, question, onReply, signal).catch(() => (hasWorkers = false));
  if (!hasWorkers) await searchInSlices(module, question, onReply, signal);
}

/**
 * A search cannot be interrupted, and a module's memory never shrinks, so each has a worker of its own.
 * @param {WebAssembly.Module} module
 * @param {Uint8Array} question
 * @param {OnReply} onReply
 * @param {AbortSignal} signal
 */
async function searchInWorker(module, question, onReply, signal) {
  /** @type {Worker | undefined} */
  let worker;
  await new Promise((resolve, reject) => {
    signal.onabort = resolve;
    worker = startWorker(script, reject, (reply) => {
      if (reply.isLast) resolve(undefined);
      if (!signal.aborted) onReply(reply);
    });
    worker.postMessage({ module, question });
  }).finally(() => worker?.terminate());
}

/**
 * @param {WebAssembly.Module} module
 * @param {Uint8Array} question
 * @param {OnReply} onReply
 * @param {AbortSignal} signal
 */
async function searchInSlices(module, question, onReply, signal) {
  await init({ module_or_path: module });
  const search = new Search(question, false);
  let verdict;
  while (!verdict && !signal.aborted) {
    const end = performance.now() + SLICE_MS;
    while (!verdict && performance.now() < end) verdict = search.run(NODES_AT_A_TIME);
    await new Promise((resolve) => setTimeout(resolve));
  }
  search.free();
  if (!signal.aborted) onReply({ verdict, isLast: true });
}
