// A player who cannot hear may ask to see the sides that are to be heard.
import { useContext, useState } from "preact/hooks";
import { RootContext } from "../../ui/hooks.js";

/** The elements whose player has asked to see the sides that are to be heard. @type {WeakSet<ShadowRoot>} */
export const asksForText = new WeakSet();

/** Whether the pupil has asked that, and the way to ask or to take it back. @returns {[boolean, () => void]} */
export function useTextShown() {
  const root = /** @type {ShadowRoot} */ (useContext(RootContext));
  const [, setChanges] = useState(0);
  const toggle = () => {
    if (!asksForText.delete(root)) asksForText.add(root);
    setChanges((count) => count + 1);
  };
  return [asksForText.has(root), toggle];
}
