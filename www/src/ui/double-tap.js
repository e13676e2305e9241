// One gesture acts once: the second half of a double tap is dropped if the first half changed what lies under it.
// So is the click that follows a tap on the board, if the tap has brought up a card.

const DOUBLE_TAP_MS = 300;
const DOUBLE_TAP_PX = 24;

/**
 * @param {MouseEvent | undefined} first The end of one tap or click.
 * @param {MouseEvent} second The touch that begins another, or a mouse's whole click, which the system counts.
 */
export function isDoubleTap(first, second) {
  if (!first) return false;
  const isQuick =
    second.type === "click" ? second.detail > 1 : second.timeStamp - first.timeStamp < DOUBLE_TAP_MS;
  return (
    isQuick && Math.hypot(second.clientX - first.clientX, second.clientY - first.clientY) < DOUBLE_TAP_PX
  );
}

/**
 * The control under a pointer, and what it says. A board counts as one control, and looks after its own tiles.
 * @param {Event} event
 */
function controlAt(event) {
  const target = /** @type {Element} */ (event.target);
  const element = target.closest("button, label, .scroller") ?? target;
  return {
    element,
    says: element.matches("button") ? (element.getAttribute("aria-label") ?? element.textContent) : "",
  };
}

/**
 * @param {ShadowRoot} root
 * @param {import("./listeners.js").Listeners} listeners
 */
export function dropStrayTaps(root, listeners) {
  /** @type {{event: MouseEvent, control: ReturnType<typeof controlAt>} | undefined} */
  let last;
  let isMouse = false;
  let dropsClick = false;
  /** @param {MouseEvent} event */
  const isStray = (event) => {
    const { element, says } = controlAt(event);
    return (
      isDoubleTap(last?.event, event) && (element !== last?.control.element || says !== last.control.says)
    );
  };
  /** @param {MouseEvent} event */
  const remember = (event) => {
    last = { event, control: controlAt(event) };
  };
  /** @param {string} type @param {(event: PointerEvent) => void} listener */
  const on = (type, listener) => listeners.add(root, type, listener, { capture: true });

  on("pointerdown", (event) => {
    isMouse = event.pointerType === "mouse";
    dropsClick = !isMouse && isStray(event);
    if (dropsClick) event.stopPropagation();
  });
  on("pointerup", (event) => isMouse || dropsClick || remember(event));
  on("click", (event) => {
    // A click with no count comes from the keyboard or a screen reader.
    if (event.detail === 0) return;
    const leftBoard =
      last?.control.element.matches(".scroller") && last.control.element !== controlAt(event).element;
    if (isMouse ? isStray(event) : dropsClick || leftBoard) {
      event.preventDefault();
      event.stopPropagation();
    } else if (isMouse) {
      remember(event);
    }
  });
}
