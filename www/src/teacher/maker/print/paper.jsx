// Pages at their true size: shown small, and given to the printer in place of the document.
import { createContext, render } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { RootContext, useWords, WordsContext } from "../../../ui/hooks.js";
import { addStyles } from "../../../ui/styles.js";
import documentStyles from "./document.css";

/** It is called once the pages are as they will be printed. */
export const SettledContext = createContext(() => {});

/** An A4 sheet, in CSS pixels. */
const PAPER_WIDTH = 794;

/**
 * The pages have a shadow root of their own, which the game's styles and theme do not reach.
 * @param {{label: string, children: import("preact").ComponentChildren}} props
 */
export function Paper({ label, children }) {
  const words = useWords();
  const shown = useRef(/** @type {HTMLElement | null} */ (null));
  const [printed] = useState(() => document.createElement("div").attachShadow({ mode: "open" }));
  const rootOf = () => {
    const host = /** @type {HTMLElement} */ (shown.current);
    return host.shadowRoot ?? host.attachShadow({ mode: "open" });
  };

  useLayoutEffect(() => {
    const root = rootOf();
    const host = /** @type {HTMLElement} */ (root.host);
    const observer = new ResizeObserver(() =>
      host.style.setProperty("--scale", String(host.clientWidth / PAPER_WIDTH)),
    );
    observer.observe(host);
    // The game's element is one screen high and cuts off the rest, so the printer gets a copy outside it.
    addStyles(document, documentStyles);
    printed.host.className = "lianliankan-paper";
    document.body.append(printed.host);
    document.documentElement.classList.add("lianliankan-prints");
    return () => {
      observer.disconnect();
      render(null, root);
      printed.host.remove();
      document.documentElement.classList.remove("lianliankan-prints");
    };
  }, []);

  useLayoutEffect(() => {
    const root = rootOf();
    const copy = () => {
      if (root.adoptedStyleSheets) printed.adoptedStyleSheets = [...root.adoptedStyleSheets];
      printed.replaceChildren(...[...root.children].map((child) => child.cloneNode(true)));
    };
    render(
      <RootContext.Provider value={root}>
        <WordsContext.Provider value={words}>
          <SettledContext.Provider value={copy}>{children}</SettledContext.Provider>
        </WordsContext.Provider>
      </RootContext.Provider>,
      root,
    );
  }, [children, words]);

  return <section class="paper" ref={shown} aria-label={label} />;
}
