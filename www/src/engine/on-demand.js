// Starting a WebAssembly module that is not part of the first load.
import { loadBytes } from "./bytes.js";

/**
 * The function that it gives loads the module once. After a failure, the next call tries again.
 * @template {{default(options: {module_or_path: Uint8Array<ArrayBuffer>}): Promise<unknown>}} Bindings
 * @param {() => Promise<Bindings>} importBindings
 * @param {string} url
 */
export function onDemand(importBindings, url) {
  /** @type {Promise<Bindings> | undefined} */
  let loading;
  const start = async () => {
    const [bindings, bytes] = await Promise.all([importBindings(), loadBytes(url)]);
    await bindings.default({ module_or_path: bytes });
    return bindings;
  };
  return () => {
    loading ??= start().catch((error) => {
      loading = undefined;
      throw error;
    });
    return loading;
  };
}
