// The second WebAssembly module: what only the lab and a teacher's screens need.
import url from "#tools.wasm";
import { loadBytes } from "./bytes.js";

/** @typedef {typeof import("#tools")} Tools */

/** @type {Promise<Tools> | undefined} */
let loading;

/** Loads it once. After a failure, the next call tries again. */
export function loadTools() {
  loading ??= start().catch((error) => {
    loading = undefined;
    throw error;
  });
  return loading;
}

async function start() {
  const [tools, bytes] = await Promise.all([import("#tools"), loadBytes(url)]);
  await tools.default({ module_or_path: bytes });
  return tools;
}
