// A dialog within the element. The platform's modal <dialog> would block the whole host page.
import { useRef } from "preact/hooks";
import { IconButton } from "./buttons.jsx";
import styles from "./dialog.css";
import { useFocus, useStyles, useWords } from "./hooks.js";

/** Radio buttons of a group are one stop. */
const TAB_STOPS =
  "button:enabled, textarea, select, summary, a[href], :checked, input:not([type=radio]), [tabindex='0']";

/**
 * `scrolls` lets the keyboard scroll a dialog that has no controls.
 * @param {{title: string, class?: string, scrolls?: boolean, onClose(): void, children: import("preact").ComponentChildren}} props
 */
export function Dialog({ title, class: className = "", scrolls, onClose, children }) {
  useStyles(styles);
  const words = useWords();
  const sheet = useRef(/** @type {HTMLDivElement | null} */ (null));
  useFocus(sheet, true);
  return (
    // biome-ignore lint/a11y: Escape and the Close button do the same from the keyboard
    <div class="scrim" onClick={(event) => event.target === event.currentTarget && onClose()}>
      <div
        ref={sheet}
        class={`sheet ${className}`}
        role="dialog"
        aria-labelledby="title"
        tabIndex={-1}
        onKeyDown={keepFocusInside}
      >
        <div class="heading">
          <h2 id="title">{title}</h2>
          <IconButton label={words.say("close")} icon="close" onClick={onClose} />
        </div>
        <div class="body" tabIndex={scrolls ? 0 : undefined}>
          {children}
        </div>
      </div>
    </div>
  );
}

/** @param {KeyboardEvent & {currentTarget: HTMLElement}} event */
function keepFocusInside(event) {
  if (event.key !== "Tab") return;
  const sheet = event.currentTarget;
  const stops = /** @type {HTMLElement[]} */ ([...sheet.querySelectorAll(TAB_STOPS)]).filter(
    (stop) => stop.offsetParent,
  );
  if (event.shiftKey) stops.reverse();
  if (event.target !== stops[stops.length - 1] && !(event.shiftKey && event.target === sheet)) return;
  event.preventDefault();
  stops[0].focus();
}
