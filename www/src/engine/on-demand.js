// Parts that are not in the first load: scripts, and WebAssembly modules.
import { loadBytes } from "./bytes.js";

/** How long anyone is kept waiting for a part. */
export const PATIENCE_MS = 20_000;

/**
 * The same promise, but rejected if it has not settled in time.
 * @template Value
 * @param {Promise<Value>} promise
 * @returns {Promise<Value>}
 */
export const withDeadline = (promise, milliseconds = PATIENCE_MS) =>
  new Promise((resolve, reject) => {
    const timer = setTimeout(() => reject(new Error("There was no answer in time.")), milliseconds);
    promise.then(resolve, reject).finally(() => clearTimeout(timer));
  });

/**
 * Gives a download an end. Whatever it fails with, `words.explain` says that a part could not be loaded.
 * @template Part
 * @param {Promise<Part>} loading
 */
export const inTime = (loading) =>
  withDeadline(loading).catch((error) => {
    throw Object.assign(Object(error), { _sentence: "not_loaded" });
  });

/** Thrown by work that needs a part which is still on its way. See `whenLoaded`. */
export class Pending {
  /** @param {Promise<unknown>} loading */
  constructor(loading) {
    this.loading = loading;
  }
}

/**
 * The function that it gives loads a part once. After a failure, or once patience has run out, the next call tries again.
 * @template Part
 * @param {() => Promise<Part>} start
 */
export function once(start) {
  /** @type {Promise<Part> | undefined} */
  let loading;
  let staleAt = 0;
  const load = () => {
    if (loading && Date.now() < staleAt) return loading;
    staleAt = Date.now() + PATIENCE_MS;
    loading = start().then(
      (part) => {
        staleAt = Infinity;
        loading = Promise.resolve(part);
        loader.loaded = part;
        return part;
      },
      (error) => {
        if (staleAt < Infinity) loading = undefined;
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
 * @param {Asset} url
 */
export const onDemand = (importBindings, url) =>
  once(async () => {
    const [bindings, bytes] = await inTime(Promise.all([importBindings(), loadBytes(url)]));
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
