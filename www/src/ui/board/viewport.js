// Keeps the canvas, and the grid of cells that scrolls over it, where the module's layout says.
import { Listeners } from "../listeners.js";

/** @typedef {import("../../engine/engine.js").Cell} Cell */
/** @typedef {{clientX: number, clientY: number}} ClientPoint */
/** @typedef {{canvas: HTMLCanvasElement, scroller: HTMLElement, content: HTMLElement}} Parts */

const MOST_PINCH_DETAIL = 3;

export class Viewport {
  listeners = new Listeners();
  /** @type {import("../../engine/engine.js").Geometry | undefined} */
  geometry;
  /** The cell width that the player zoomed to. @type {number | undefined} */
  chosenCell;
  /** A smaller width, for as long as far-apart tiles are being pointed out. @type {number | undefined} */
  revealingCell;
  /** The canvas's true size, where the browser tells it. @type {ResizeObserverSize | undefined} */
  deviceBox;
  pinchTimer = 0;
  /** @type {MediaQueryList | undefined} */
  density;

  /**
   * @param {import("../../engine/engine.js").Stage} stage
   * @param {Parts} parts
   * @param {(geometry: import("../../engine/engine.js").Geometry) => void} onLayout
   */
  constructor(stage, parts, onLayout) {
    this.stage = stage;
    this.parts = parts;
    this.onLayout = onLayout;
    this.observer = new ResizeObserver(([entry]) => {
      this.deviceBox = entry.devicePixelContentBoxSize?.[0];
      this.layOut();
      // The frame that shows the new size must not show a stretched picture.
      stage.paint_now();
    });
    this.observer.observe(parts.canvas);
    this.watchDensity();
    this.listeners.add(parts.scroller, "scroll", () => this.followScroll());
    this.listeners.add(parts.canvas, "contextrestored", () => stage.repaint());
    // Safari may drop a hidden page's canvases, and has no event to say so.
    this.listeners.add(document, "visibilitychange", () => document.hidden || stage.repaint());
    this.listeners.add(window.visualViewport, "resize", () => {
      clearTimeout(this.pinchTimer);
      this.pinchTimer = setTimeout(() => this.layOut(), 150);
    });
  }

  /** Whether the board is too large to fit with tiles that can be tapped. */
  get zooms() {
    return Boolean(this.geometry?.zooms);
  }

  /** Browser zoom and a move to another screen change the pixel ratio, and maybe not the size. */
  watchDensity() {
    if (this.density) this.density.onchange = null;
    this.density = matchMedia(`(resolution: ${devicePixelRatio}dppx)`);
    this.density.onchange = () => {
      this.watchDensity();
      this.layOut();
    };
  }

  /** For a new board. */
  reset() {
    this.chosenCell = undefined;
    this.revealingCell = undefined;
    this.parts.scroller.scrollTo(0, 0);
    this.layOut();
  }

  layOut() {
    const { canvas, scroller, content } = this.parts;
    const { clientWidth: width, clientHeight: height } = canvas;
    if (!width || !height) return;
    const ratio = devicePixelRatio;
    const box = this.deviceBox;
    // The box is stale between a change and its report, and wrong under device emulation.
    const isExact =
      box &&
      Math.abs(box.inlineSize - width * ratio) <= ratio &&
      Math.abs(box.blockSize - height * ratio) <= ratio;
    const device = isExact ? [box.inlineSize, box.blockSize] : [width * ratio, height * ratio];
    const pinch = Math.min(Math.ceil((window.visualViewport?.scale ?? 1) - 0.1), MOST_PINCH_DETAIL) || 1;
    const [pixelsWide, pixelsHigh] = device.map((side) => Math.round(side) * pinch);
    const geometry = this.stage.lay_out(width, pixelsWide, pixelsHigh, this.revealingCell ?? this.chosenCell);
    this.geometry = geometry;

    for (const name of /** @type {const} */ (["content", "origin", "cell"])) {
      content.style.setProperty(`--${name}-x`, `${geometry[name][0]}px`);
      content.style.setProperty(`--${name}-y`, `${geometry[name][1]}px`);
    }
    scroller.style.overflow = geometry.zooms ? "auto" : geometry.pans ? "hidden auto" : "";
    this.followScroll();
    this.onLayout(geometry);
  }

  /** Also marks each side beyond which tiles are out of sight. */
  followScroll() {
    const { scroller } = this.parts;
    const { scrollLeft, scrollTop } = scroller;
    this.stage.scroll_to(scrollLeft, scrollTop);
    const { origin = [0, 0], content = [0, 0], pans = false } = this.geometry ?? {};
    const beyond = pans && {
      left: scrollLeft - origin[0],
      top: scrollTop - origin[1],
      right: content[0] - origin[0] - scrollLeft - scroller.clientWidth,
      bottom: content[1] - origin[1] - scrollTop - scroller.clientHeight,
    };
    scroller.dataset.more = Object.entries(beyond)
      .flatMap(([side, pixels]) => (pixels > 2 ? side : []))
      .join(" ");
  }

  /**
   * Where a point of the screen is on the canvas, even if the host page has scaled the element.
   * @param {ClientPoint} point
   */
  locate({ clientX, clientY }) {
    const { canvas } = this.parts;
    const { left, top, width } = canvas.getBoundingClientRect();
    const scale = canvas.clientWidth / width;
    return [(clientX - left) * scale, (clientY - top) * scale];
  }

  /** @param {ClientPoint} point */
  hit(point) {
    const [x, y] = this.locate(point);
    return this.stage.hit(x, y);
  }

  /**
   * @param {number} factor
   * @param {ClientPoint} [about] What stays still. The default is the middle.
   */
  zoom(factor, about) {
    const { geometry: before } = this;
    const { scroller } = this.parts;
    if (!before) return;
    const [x, y] = about ? this.locate(about) : [scroller.clientWidth / 2, scroller.clientHeight / 2];
    const place = [x + scroller.scrollLeft, y + scroller.scrollTop].map(
      (at, axis) => (at - before.origin[axis]) / before.cell[axis],
    );
    // Small steps add up, until the module refuses to go further.
    const { chosenCell = 0 } = this;
    this.chosenCell = factor * (Math.abs(chosenCell - before.cell[0]) <= 1 ? chosenCell : before.cell[0]);
    this.revealingCell = undefined;
    this.layOut();
    this.scrollTo(place, [x, y]);
  }

  /**
   * Brings a place on the board, in cells across and down, to a point of the canvas.
   * @param {number[]} place
   * @param {number[]} point
   */
  scrollTo(place, point) {
    if (!this.geometry) return;
    const { origin, cell } = this.geometry;
    const [left, top] = place.map((at, axis) => origin[axis] + at * cell[axis] - point[axis]);
    this.parts.scroller.scrollTo(left, top);
    this.followScroll();
  }

  /**
   * Pans until all these cells are in sight, and zooms out if it must.
   * @param {Cell[]} cells
   */
  reveal(cells) {
    const { geometry } = this;
    const { scroller } = this.parts;
    if (!geometry?.pans) return;
    const room = [scroller.clientWidth, scroller.clientHeight];
    const scrolled = [scroller.scrollLeft, scroller.scrollTop];
    const spans = (geometry.turned ? [0, 1] : [1, 0])
      .map((index) => cells.map((cell) => cell[index]))
      .map((all) => [Math.min(...all), Math.max(...all) + 1]);
    const isInSight = spans.every((ends, axis) =>
      ends.every(
        (end) =>
          Math.abs(geometry.origin[axis] + end * geometry.cell[axis] - scrolled[axis] - room[axis] / 2) <=
          room[axis] / 2,
      ),
    );
    if (isInSight) return;
    const fits = Math.min(
      ...spans.map(([low, high], axis) => room[axis] / ((high - low + 1) * geometry.cell[axis])),
    );
    if (fits < 1 && geometry.zooms) {
      this.revealingCell = geometry.cell[0] * fits;
      this.layOut();
    }
    this.scrollTo(
      spans.map(([low, high]) => (low + high) / 2),
      room.map((side) => side / 2),
    );
  }

  /**
   * Goes back to the player's own zoom, around this cell.
   * @param {Cell} cell
   */
  endReveal(cell) {
    if (this.revealingCell === undefined) return;
    const { clientWidth, clientHeight } = this.parts.scroller;
    this.revealingCell = undefined;
    this.layOut();
    const [down, across] = this.geometry?.turned ? [cell[1], cell[0]] : cell;
    this.scrollTo([across + 0.5, down + 0.5], [clientWidth / 2, clientHeight / 2]);
  }

  close() {
    this.observer.disconnect();
    this.listeners.clear();
    clearTimeout(this.pinchTimer);
    if (this.density) this.density.onchange = null;
  }
}
