// A file's bytes as text. The module is fetched when the first file is opened.
import url from "#modules/encoding_bg.wasm";
import { onDemand } from "./on-demand.js";

const load = onDemand(() => import("#modules/encoding.js"), url);

/**
 * @param {Uint8Array} bytes
 * @param {string} [chosen] The name of an encoding, in place of the detected one.
 */
export async function decodeFile(bytes, chosen = "") {
  const { region = "" } = new Intl.Locale(globalThis.navigator?.language || "en").maximize();
  const [text, encoding] = (await load()).decode(bytes, region, chosen);
  return { text, encoding };
}
