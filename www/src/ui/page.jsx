// A screen that hides the board.
import { useRef } from "preact/hooks";
import { IconButton } from "./buttons.jsx";
import { useFocus, useStyles, useWords } from "./hooks.js";
import styles from "./page.css";

/** @typedef {import("preact").ComponentChildren} Children */

/**
 * With no `onBack` it has no heading bar.
 * @param {{title: string, class: string, aside?: Children, onBack?(): void, children: Children}} props
 */
export function Page({ title, class: className, aside, onBack, children }) {
  useStyles(styles);
  const words = useWords();
  const page = useRef(/** @type {HTMLElement | null} */ (null));
  useFocus(page);
  return (
    <section ref={page} class={`screen ${className}`} tabIndex={-1} aria-label={title}>
      {onBack && (
        <div class="screen-bar">
          <IconButton label={words.say("back")} icon="previous" onClick={onBack} />
          <h2>{title}</h2>
          {aside}
        </div>
      )}
      {children}
    </section>
  );
}
