// Taps, long presses and pinches on the board.

/** A finger that moves further than this is scrolling. */
const TAP_SLOP_PX = 14;
const HOLD_MS = 450;

/** @param {TouchList} touches */
const spread = ([a, b]) => Math.hypot(a.clientX - b.clientX, a.clientY - b.clientY);

/**
 * A mouse picks as its button goes down. A finger picks as it lifts, so that a scroll picks nothing.
 * @param {HTMLElement} surface
 * @param {import("./board-view.js").BoardView} board
 * @returns {() => void} Forgets the fingers that are down.
 */
export function listenForGestures(surface, board) {
  /** @type {Map<number, {start: PointerEvent, cell: import("#wasm").Cell | null, changes: number, timer: number}>} */
  const fingers = new Map();
  /** @param {number} id */
  const forget = (id) => {
    const finger = fingers.get(id);
    clearTimeout(finger?.timer);
    fingers.delete(id);
    return finger;
  };
  /** @param {MouseEvent} event */
  const hold = (event) => {
    const cell = board.hit(event);
    if (cell) board.handlers.onHold(cell);
  };

  surface.addEventListener("pointerdown", (event) => {
    if (event.button !== 0 || event.ctrlKey) return;
    const cell = board.hit(event);
    if (event.pointerType === "mouse") return cell && board.handlers.onPick(cell);
    const timer = setTimeout(() => forget(event.pointerId) && hold(event), HOLD_MS);
    fingers.set(event.pointerId, { start: event, cell, changes: board.changes, timer });
  });
  surface.addEventListener("pointermove", (event) => {
    const start = fingers.get(event.pointerId)?.start;
    if (start && Math.hypot(event.clientX - start.clientX, event.clientY - start.clientY) > TAP_SLOP_PX)
      forget(event.pointerId);
  });
  surface.addEventListener("pointercancel", (event) => forget(event.pointerId));
  surface.addEventListener("pointerup", (event) => {
    const finger = forget(event.pointerId);
    // The tile meant is the one that the finger landed on, unless another thumb has moved it since.
    const cell = finger && (finger.changes === board.changes ? finger.cell : board.hit(finger.start));
    if (cell) board.handlers.onPick(cell);
  });
  surface.addEventListener("contextmenu", (event) => {
    event.preventDefault();
    for (const id of fingers.keys()) forget(id);
    hold(event);
  });
  // Screen readers and scripts click with no pointer.
  surface.addEventListener("click", (event) => {
    const cell = event.detail === 0 && board.grid.cellOf(event.target);
    if (cell) board.handlers.onPick(cell);
  });

  // A board too large to fit zooms by itself. On any other, a pinch zooms the page as usual.
  let lastSpread = 0;
  surface.addEventListener(
    "touchstart",
    ({ touches }) => (lastSpread = touches.length === 2 ? spread(touches) : 0),
    { passive: true },
  );
  surface.addEventListener(
    "touchmove",
    (event) => {
      const { touches } = event;
      if (!board.zooms || touches.length !== 2 || !lastSpread || !event.cancelable) return;
      event.preventDefault();
      const middle = {
        clientX: (touches[0].clientX + touches[1].clientX) / 2,
        clientY: (touches[0].clientY + touches[1].clientY) / 2,
      };
      board.zoom(spread(touches) / lastSpread, middle);
      lastSpread = spread(touches);
    },
    { passive: false },
  );
  surface.addEventListener(
    "wheel",
    (event) => {
      if (!board.zooms || !event.ctrlKey) return;
      event.preventDefault();
      board.zoom(event.deltaY < 0 ? 1.08 : 1 / 1.08, event);
    },
    { passive: false },
  );

  return () => {
    for (const id of fingers.keys()) forget(id);
  };
}
