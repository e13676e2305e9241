import { useLayoutEffect, useMemo } from "preact/hooks";

/**
 * Something of a module's, freed when it is replaced.
 * @template {{free(): void}} Owned
 * @param {() => Owned} make
 * @param {unknown[]} inputs
 */
export function useOwned(make, inputs) {
  const owned = useMemo(make, inputs);
  useLayoutEffect(() => () => owned.free(), [owned]);
  return owned;
}

/**
 * An effect that may ask for actions. They draw the whole page at once, which must not happen while a part of it
 * is being drawn.
 * @param {() => unknown} effect
 * @param {unknown[]} inputs
 */
export function useAfterDrawing(effect, inputs) {
  useLayoutEffect(() => {
    let isDue = true;
    queueMicrotask(() => isDue && effect());
    return () => {
      isDue = false;
    };
  }, inputs);
}
