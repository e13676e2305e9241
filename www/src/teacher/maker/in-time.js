/** How long to wait for the browser's storage, and for a download or a file. */
export const PATIENCE_MS = { storage: 4000, loading: 30_000 };

/**
 * The same promise, but rejected if it has not settled in time.
 * @template Value
 * @param {Promise<Value>} promise
 * @returns {Promise<Value>}
 */
export const inTime = (promise, milliseconds = PATIENCE_MS.loading) =>
  new Promise((resolve, reject) => {
    const timer = setTimeout(() => reject(new Error("There was no answer in time.")), milliseconds);
    promise.then(resolve, reject).finally(() => clearTimeout(timer));
  });
