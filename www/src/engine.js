// Loads the WebAssembly module, once for every board on the page.
import init from "#wasm";

/** @type {Promise<unknown> | undefined} */
let started;

/** @typedef {import("#wasm").InitInput} Source The module's URL, response or bytes. */

/** @param {Source | Promise<Source>} source */
export function startEngine(source) {
  started ??= Promise.resolve(source).then((module_or_path) => init({ module_or_path }));
  // Each element shows the failure in its own place.
  started.catch(() => {});
  return started;
}

export function engineReady() {
  return started ?? Promise.reject(new Error("The module was never started."));
}
