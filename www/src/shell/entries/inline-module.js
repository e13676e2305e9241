import url from "#module.wasm";
import { loadBytes } from "../../engine/bytes.js";

/**
 * The module's bytes, carried inside the script. Nothing is fetched, so it works from a file, across
 * origins and on hosts that refuse `.wasm`, and script and module are always of one release.
 */
export const inlineModule = () => loadBytes(url);
