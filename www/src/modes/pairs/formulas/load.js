// Formulas are set by a part that only a list with one needs.
import { useLayoutEffect, useState } from "preact/hooks";
import { inTime, once } from "../../../engine/on-demand.js";

/** Without MathML, a formula's text shows. */
export const showsFormulas = () => "MathMLElement" in globalThis;

export const loadFormulas = once(() => inTime(import("./formula.jsx")));

/**
 * The part, once it has come. If it never does, the texts stay.
 * @param {boolean} isNeeded
 */
export function useFormulas(isNeeded) {
  const [, setLoaded] = useState(false);
  const isWanted = isNeeded && showsFormulas();
  useLayoutEffect(() => {
    if (isWanted && !loadFormulas.loaded)
      loadFormulas().then(
        () => setLoaded(true),
        () => {},
      );
  }, [isWanted]);
  return isWanted ? loadFormulas.loaded : undefined;
}
