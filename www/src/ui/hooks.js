// What any view may use without being handed it: the language, and the shadow root.
import { createContext, h } from "preact";
import { useContext, useLayoutEffect, useState } from "preact/hooks";
import { inTime } from "../engine/on-demand.js";
import { addStyles } from "./styles.js";
import { Wait } from "./wait.jsx";
import { loadWords, Words } from "./words/words.js";

export const WordsContext = createContext(new Words());
export const RootContext = createContext(/** @type {ShadowRoot | undefined} */ (undefined));

export const useWords = () => useContext(WordsContext);

/**
 * Adds a style sheet the first time that a view is shown.
 * @param {string} css
 */
export function useStyles(css) {
  const root = useContext(RootContext);
  if (root) addStyles(root, css);
}

/**
 * Moves the keyboard's focus to an element when it appears, and gives it back when it goes.
 * @param {import("preact").RefObject<HTMLElement | null>} target
 * @param {boolean} wasAskedFor Otherwise a focus that is with the host page stays there.
 */
export function useFocus(target, wasAskedFor = false) {
  const root = useContext(RootContext);
  const [opener] = useState(() => /** @type {HTMLElement | null | undefined} */ (root?.activeElement));
  useLayoutEffect(() => {
    const element = target.current;
    if (wasAskedFor || opener) element?.focus({ preventScroll: true });
    return () => {
      if (!element?.contains(root?.activeElement ?? null)) return;
      // The opener may be out of reach until the rest of this change has been drawn.
      queueMicrotask(() => root?.activeElement?.matches(".game") && opener?.focus({ preventScroll: true }));
    };
  }, []);
}

/**
 * @template Props
 * @typedef {import("preact").FunctionComponent<Props> & {preload?(): Promise<void>}} LazyView
 */

/**
 * A view that is downloaded when it is first shown, or when it is told to preload.
 * @template {object} Props
 * @param {() => Promise<{default: import("preact").FunctionComponent<Props>}>} load
 * @param {import("./words/words.js").Catalogue[]} [catalogues] Those that it takes words from.
 * @returns {LazyView<Props>}
 */
export function lazy(load, catalogues) {
  /** @type {import("preact").FunctionComponent<Props> | undefined} */
  let loaded;
  const fetchView = async () => {
    const [part] = await Promise.all([load(), loadWords(catalogues)]);
    loaded = part.default;
  };
  /** @param {Props} props */
  function Lazy(props) {
    const words = useWords();
    const [outcome, setOutcome] = useState("waiting");
    useLayoutEffect(() => {
      if (loaded || outcome !== "waiting") return;
      inTime(fetchView()).then(
        () => setOutcome("loaded"),
        () => setOutcome("failed"),
      );
    }, [outcome]);
    if (loaded) return h(loaded, props);
    return h(Wait, { words, onRetry: outcome === "failed" ? () => setOutcome("waiting") : undefined });
  }
  return Object.assign(Lazy, { preload: () => inTime(fetchView()).catch(() => {}) });
}
