// Taps, clicks, long presses and pinches on the board. Each picks as it ends, so that a scroll picks nothing
// and a mouse can be moved away to take a press back.
import { isDoubleTap } from "../double-tap.js";
import { Listeners } from "../listeners.js";

/** @typedef {import("../../engine/engine.js").Cell} Cell */
/** @typedef {Pick<import("./viewport.js").Viewport, "hit" | "zoom" | "zooms">} Viewport */
/** @typedef {{start: PointerEvent, cell: Cell | null, moves: number, timer?: number}} Press */

/** A finger that moves further than this is scrolling. */
const TAP_SLOP_PX = 14;
const HOLD_MS = 450;
/** A fling scrolls at least this often. */
const FLING_GAP_MS = 100;

/** @param {import("./viewport.js").ClientPoint[]} points */
const distance = ([a, b]) => Math.hypot(a.clientX - b.clientX, a.clientY - b.clientY);

/**
 * @param {EventTarget | null} target
 * @returns {Cell | undefined}
 */
export function cellOf(target) {
  const cell = /** @type {Element} */ (target);
  /** @param {Element | null} element */
  const placeOf = (element) =>
    [...(element?.parentElement?.children ?? [])].indexOf(/** @type {Element} */ (element));
  return cell.matches("[role=gridcell]") ? [placeOf(cell.parentElement), placeOf(cell)] : undefined;
}

/**
 * A screen reader activates a cell with no pointer, or with a made-up one that may lie anywhere.
 * @param {MouseEvent} event
 */
function activatedCell(event) {
  const cell = cellOf(event.target);
  if (!cell || (event.type === "click" && event.detail === 0)) return cell;
  const { x, y, width, height } = /** @type {Element} */ (event.target).getBoundingClientRect();
  const isAway =
    Math.abs(event.clientX - x - width / 2) > width || Math.abs(event.clientY - y - height / 2) > height;
  return isAway ? cell : undefined;
}

export class Gestures {
  listeners = new Listeners();
  /** @type {Map<number, Press>} */
  fingers = new Map();
  /** @type {Press | undefined} */
  mouse;
  /** Counts the times that tiles have moved. */
  moves = 0;
  /** The end of the last tap, if that moved tiles. @type {MouseEvent | undefined} */
  lastMatch;
  /** When a finger's pan, or the fling after it, last scrolled. Infinite while the finger is down. */
  scrolledAt = -Infinity;
  pinchSpread = 0;

  /**
   * @param {HTMLElement} surface
   * @param {Viewport} viewport
   * @param {{onPick(cell: Cell): void, onHold(cell: Cell): void}} handlers A cell may be off the board.
   */
  constructor(surface, viewport, handlers) {
    this.viewport = viewport;
    this.handlers = handlers;
    /** @param {string} type @param {(event: any) => void} listener */
    const on = (type, listener, passive = true) => this.listeners.add(surface, type, listener, { passive });
    on("pointerdown", (event) => this.press(event));
    on("pointermove", (event) => this.drag(event));
    on("pointercancel", () => this.beginPan());
    on("pointerup", (event) => this.lift(event));
    on("click", (event) => this.click(event));
    on("contextmenu", (event) => this.contextMenu(event), false);
    on("touchstart", ({ touches }) => this.beginPinch([...touches]));
    on("touchmove", (event) => this.pinch(event), false);
    on("touchend", (event) => this.endPan(event));
    on("wheel", (event) => this.wheel(event), false);
    // The host page may be what is flung.
    for (const scroller of [surface.parentElement, window])
      this.listeners.add(scroller, "scroll", (event) => this.followFling(event), {
        capture: true,
        passive: true,
      });
  }

  /** @param {PointerEvent} event */
  press(event) {
    this.mouse = undefined;
    if (event.button !== 0 || event.ctrlKey) return;
    const press = { start: event, cell: activatedCell(event) ?? this.viewport.hit(event), moves: this.moves };
    if (event.pointerType === "mouse") {
      this.mouse = press;
      return;
    }
    const stopsFling = Math.abs(event.timeStamp - this.scrolledAt) < FLING_GAP_MS;
    this.scrolledAt = -Infinity;
    if (stopsFling || isDoubleTap(this.lastMatch, event)) return;
    // Two fingers may be two thumbs at play, or a pinch, but are never a long press.
    for (const finger of this.fingers.values()) clearTimeout(finger.timer);
    const timer = event.isPrimary
      ? setTimeout(() => this.forget(event.pointerId) && this.hold(event), HOLD_MS)
      : undefined;
    this.fingers.set(event.pointerId, { ...press, timer });
  }

  /** @param {PointerEvent} event */
  drag(event) {
    const start = this.fingers.get(event.pointerId)?.start;
    if (start && distance([start, event]) > TAP_SLOP_PX) this.forgetAll();
  }

  /** @param {PointerEvent} event */
  lift(event) {
    const finger = this.forget(event.pointerId);
    if (finger) this.pick(finger, event);
  }

  /** @param {MouseEvent} event */
  click(event) {
    const { mouse } = this;
    this.mouse = undefined;
    if (event.detail === 0) {
      const cell = activatedCell(event);
      if (cell) this.handlers.onPick(cell);
    } else if (mouse && !isDoubleTap(this.lastMatch, event)) {
      const hasStayed = distance([mouse.start, event]) <= TAP_SLOP_PX || event.target === mouse.start.target;
      if (hasStayed) this.pick(mouse, event);
    }
  }

  /**
   * @param {Press} press
   * @param {MouseEvent} end
   */
  pick({ start, cell, moves }, end) {
    const before = this.moves;
    // The tile meant is the one that the finger landed on, unless another thumb has moved it since.
    const meant = moves === before ? cell : this.viewport.hit(start);
    if (meant) this.handlers.onPick(meant);
    this.lastMatch = this.moves === before ? undefined : end;
  }

  /** @param {MouseEvent} event */
  hold(event) {
    const cell = this.viewport.hit(event);
    if (cell) this.handlers.onHold(cell);
  }

  /** @param {MouseEvent} event */
  contextMenu(event) {
    event.preventDefault();
    this.forgetAll();
    if (!this.pinchSpread) this.hold(event);
  }

  /** The browser takes the pointer over when it begins to scroll. */
  beginPan() {
    this.forgetAll();
    this.scrolledAt = Infinity;
  }

  /** @param {TouchEvent} event */
  endPan(event) {
    this.pinchSpread = 0;
    if (this.scrolledAt === Infinity) this.scrolledAt = event.timeStamp;
  }

  /** @param {Event} event */
  followFling({ timeStamp }) {
    if (Math.abs(timeStamp - this.scrolledAt) < FLING_GAP_MS) this.scrolledAt = timeStamp;
  }

  /** @param {Touch[]} touches */
  beginPinch(touches) {
    this.pinchSpread = touches.length === 2 ? distance(touches) : 0;
  }

  /**
   * A board too large to fit zooms by itself. On any other, a pinch zooms the page as usual.
   * @param {TouchEvent} event
   */
  pinch(event) {
    const [a, b, third] = event.touches;
    if (!this.viewport.zooms || !b || third || !this.pinchSpread || !event.cancelable) return;
    event.preventDefault();
    const middle = { clientX: (a.clientX + b.clientX) / 2, clientY: (a.clientY + b.clientY) / 2 };
    this.viewport.zoom(distance([a, b]) / this.pinchSpread, middle);
    this.pinchSpread = distance([a, b]);
  }

  /** @param {WheelEvent} event */
  wheel(event) {
    if (!this.viewport.zooms || !event.ctrlKey) return;
    event.preventDefault();
    this.viewport.zoom(event.deltaY < 0 ? 1.08 : 1 / 1.08, event);
  }

  /** @param {number} id */
  forget(id) {
    const finger = this.fingers.get(id);
    clearTimeout(finger?.timer);
    this.fingers.delete(id);
    return finger;
  }

  forgetAll() {
    this.mouse = undefined;
    for (const id of this.fingers.keys()) this.forget(id);
  }

  close() {
    this.forgetAll();
    this.listeners.clear();
  }
}
