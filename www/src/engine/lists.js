// The WebAssembly module that reads lists from text and sheets.
import url from "#modules/lists_bg.wasm";
import { onDemand } from "./on-demand.js";

/** @typedef {typeof import("#modules/lists.js")} Tools */

export const loadTools = onDemand(() => import("#modules/lists.js"), url);
