// The second WebAssembly module: what only the lab and a teacher's screens need.
import url from "#tools.wasm";
import { onDemand } from "./on-demand.js";

/** @typedef {typeof import("#tools")} Tools */

export const loadTools = onDemand(() => import("#tools"), url);
