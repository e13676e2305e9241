// Parts that are not in the first load: scripts, and WebAssembly modules.
import { loadBytes } from "./bytes.js";

/** Thrown by work that needs a part which is still on its way. See `whenLoaded`. */
export class Pending {
  /** @param {Promise<unknown>} loading */
  constructor(loading) {
    this.loading = loading;
  }
}

/**
 * The function that it gives loads a part once. After a failure, the next call tries again.
 * @template Part
 * @param {() => Promise<Part>} start
 */
export function once(start) {
  /** @type {Promise<Part> | undefined} */
  let loading;
  const load = () => {
    loading ??= start().then(
      (part) => (loader.loaded = part),
      (error) => {
        loading = undefined;
        throw error;
      },
    );
    return loading;
  };
  const loader = Object.assign(load, {
    loaded: /** @type {Part | undefined} */ (undefined),
    /** The part, for work that runs under `whenLoaded`. @returns {Part} */
    need() {
      if (loader.loaded === undefined) throw new Pending(load());
      return loader.loaded;
    },
  });
  return loader;
}

/**
 * Likewise, for a WebAssembly module.
 * @template {{default(options: {module_or_path: Uint8Array<ArrayBuffer>}): Promise<unknown>}} Bindings
 * @param {() => Promise<Bindings>} importBindings
 * @param {string} url
 */
export const onDemand = (importBindings, url) =>
  once(async () => {
    const [bindings, bytes] = await Promise.all([importBindings(), loadBytes(url)]);
    await bindings.default({ module_or_path: bytes });
    return bindings;
  });

/**
 * Does some work at once if it can. If it needs a part that is on its way, it is begun again when that has come, so it
 * must ask for its parts before it changes anything.
 * @param {() => void} work
 * @returns {Promise<void> | undefined} A promise only if it has to wait.
 */
export function whenLoaded(work) {
  try {
    work();
  } catch (error) {
    if (!(error instanceof Pending)) throw error;
    return error.loading.then(() => whenLoaded(work));
  }
}
