// The suite that the lab's fields or its file name, made a slice at a time so that the page stays alive.
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { exportSuite, prepareSuite } from "../../engine/lab.js";
import { isWithin, RANGES } from "../setup.js";
import { casesOf } from "../state.js";

/** @typedef {import("../../engine/lab.js").Source} Source */
/** @typedef {import("../../engine/lab.js").Progress} Progress */
/** @typedef {ReturnType<typeof useSuite>} Suite */

const SLICE_MS = 25;
export const NUMBERS = /** @type {(keyof typeof RANGES)[]} */ (Object.keys(RANGES));

/**
 * Calls `work` until it tells that it is done, and `onPause` after each slice. Gives a way to stop.
 * @param {() => boolean} work
 * @param {() => void} onPause
 */
export function inSlices(work, onPause) {
  let timer = 0;
  const slice = () => {
    const end = performance.now() + SLICE_MS;
    let isDone = work();
    while (!isDone && performance.now() < end) isDone = work();
    if (!isDone) timer = setTimeout(slice);
    onPause();
  };
  slice();
  return () => clearTimeout(timer);
}

/** @param {import("../state.js").State} state */
export function useSuite(state) {
  const { suite, file } = casesOf(state);
  /** @type {Source} */
  const source = useMemo(() => (file ? { file: file.text } : { settings: suite }), [file ?? suite]);
  const badField = file ? undefined : NUMBERS.find((name) => !isWithin(suite[name], RANGES[name]));
  const [made, setMade] = useState(
    /** @type {{source?: Source, progress?: Progress, error?: unknown}} */ ({}),
  );
  useLayoutEffect(() => {
    if (badField) return undefined;
    /** @type {Progress} */
    let progress;
    const work = () => {
      progress = prepareSuite(source, 1);
      return progress.done === progress.count;
    };
    try {
      return inSlices(work, () => setMade({ source, progress }));
    } catch (error) {
      return setMade({ source, error });
    }
  }, [source]);
  const { progress, error } = made.source === source ? made : { progress: undefined, error: undefined };
  return {
    settings: suite,
    file,
    source,
    badField,
    error,
    progress,
    isReady: Boolean(progress && progress.done === progress.count),
  };
}

/**
 * @param {import("../say.js").Say} say
 * @param {Source} source
 * @param {import("../../engine/lab.js").Export} what
 * @returns {import("../downloads.jsx").Offer}
 */
export const offerOf = (say, source, what) => ({
  label: say(`export_${what}`),
  write: () => exportSuite(source, what, false),
});
