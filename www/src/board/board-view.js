// The canvas, with the grid of cells scrolling over it. The module lays out and draws; this keeps the
// page's elements where it says.
import { InternalStage, state } from "#wasm";
import { h } from "../ui/dom.js";
import { listenForGestures } from "./gestures.js";
import { Grid } from "./grid.js";

/** @typedef {import("#wasm").Cell} Cell */
/** @typedef {{clientX: number, clientY: number}} ClientPoint */

/**
 * @typedef {object} Handlers
 * @property {(cell: Cell) => void} onPick The cell may be off the board.
 * @property {(cell: Cell) => void} onHold
 * @property {(effects: import("#wasm").InternalEffect[]) => void} onEffects
 */

const MOST_PINCH_DETAIL = 3;

/** @param {import("#wasm").InternalEffect[]} effects */
export const movesTiles = (effects) =>
  effects.some(({ type }) => ["matched", "shuffled", "auto-shuffled", "undone", "jumped"].includes(type));

export class BoardView {
  grid = new Grid(this);
  canvas = h("canvas", { "aria-hidden": "true", oncontextrestored: () => this.stage.repaint() });
  content = h("div", { class: "content" }, this.grid.element);
  scroller = h("div", { class: "scroller", onscroll: () => this.followScroll() }, this.content);
  element = h("div", { class: "board" }, this.canvas, this.scroller);
  /** @type {import("#wasm").InternalGeometry | undefined} */
  geometry;
  /** The cell width that the player zoomed to. @type {number | undefined} */
  zoomedCell;
  /** The canvas's true size, where the browser tells it. @type {ResizeObserverSize | undefined} */
  deviceBox;
  /** Nobody listens until `show` has built the grid. @type {Handlers} */
  handlers = { onPick() {}, onHold() {}, onEffects() {} };
  /** Counts the times that tiles have moved. */
  changes = 0;
  pinchTimer = 0;
  /** @type {MediaQueryList | undefined} */
  density;

  /**
   * @param {import("../app.js").App} app
   * @param {import("#wasm").Game} game
   */
  constructor(app, game) {
    this.app = app;
    this.game = game;
    this.stage = new InternalStage(this.canvas, game, (effects) => {
      if (movesTiles(effects)) this.changes++;
      try {
        this.handlers.onEffects(effects);
      } catch (error) {
        // Thrown into the module, it would vanish.
        setTimeout(() => {
          throw error;
        });
      }
    });
    this.forgetFingers = listenForGestures(this.content, this);

    this.observer = new ResizeObserver(([entry]) => {
      this.deviceBox = entry.devicePixelContentBoxSize?.[0];
      this.layOut();
      // The frame that shows the new size must not show a stretched picture.
      this.stage.paint_now();
    });
    this.observer.observe(this.canvas);
    this.watchDensity();
    // Safari may drop a hidden page's canvases, and has no event to say so.
    app.listeners.add(document, "visibilitychange", () => document.hidden || this.stage.repaint());
    app.listeners.add(window.visualViewport, "resize", () => {
      clearTimeout(this.pinchTimer);
      this.pinchTimer = setTimeout(() => this.layOut(), 150);
    });
  }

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

  /**
   * @param {import("#wasm").Game} game
   * @param {Handlers} handlers
   * @param {boolean} numbered Shows the ring as whole cells, with row and column numbers.
   */
  show(game, handlers, numbered = false) {
    this.forgetFingers();
    this.grid.firstNumber = numbered ? 0 : 1;
    this.grid.reset(state(game));
    this.stage.show(game, numbered);
    Object.assign(this, { game, handlers, zoomedCell: undefined });
    this.layOut();
  }

  /** For a change of language or of tile faces. */
  relabel() {
    this.grid.reset(state(this.game));
    this.offerZoom();
  }

  offerZoom() {
    this.app.notice.offerZoom(this.zooms ? (factor) => this.zoom(factor) : undefined);
  }

  layOut() {
    const { clientWidth: width, clientHeight: height } = this.canvas;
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
    const didZoom = this.zooms;
    this.geometry = this.stage.lay_out(
      width,
      Math.round(device[0]) * pinch,
      Math.round(device[1]) * pinch,
      this.zoomedCell,
    );

    const { cell, origin, content, zooms } = this.geometry;
    const { cells, element } = this.grid;
    const px = (/** @type {number} */ length) => `${length}px`;
    Object.assign(this.content.style, { width: px(content[0]), height: px(content[1]) });
    Object.assign(element.style, {
      left: px(origin[0]),
      top: px(origin[1]),
      width: px(cell[0] * cells[0].length),
      height: px(cell[1] * cells.length),
    });
    this.scroller.classList.toggle("pans", zooms);
    if (zooms !== didZoom) this.offerZoom();
    this.followScroll();
  }

  followScroll() {
    this.stage.scroll_to(this.scroller.scrollLeft, this.scroller.scrollTop);
  }

  /**
   * Where a point of the screen is on the canvas, even if the host page has scaled the element.
   * @param {ClientPoint} point
   */
  locate({ clientX, clientY }) {
    const { left, top, width } = this.canvas.getBoundingClientRect();
    const scale = this.canvas.clientWidth / width;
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
    const { geometry: before, scroller } = this;
    if (!before) return;
    const [x, y] = about ? this.locate(about) : [scroller.clientWidth / 2, scroller.clientHeight / 2];
    const place = [x + scroller.scrollLeft, y + scroller.scrollTop].map(
      (at, axis) => (at - before.origin[axis]) / before.cell[axis],
    );
    // Small steps add up, until the module refuses to go further.
    const from =
      this.zoomedCell && Math.abs(this.zoomedCell - before.cell[0]) <= 1 ? this.zoomedCell : before.cell[0];
    this.zoomedCell = from * factor;
    this.layOut();
    const { origin, cell } = this.geometry ?? before;
    scroller.scrollTo(origin[0] + place[0] * cell[0] - x, origin[1] + place[1] * cell[1] - y);
    this.followScroll();
  }

  /**
   * Pans to these cells, or to the first if they do not all fit.
   * @param {Cell[]} cells
   */
  reveal(cells) {
    const { geometry, scroller } = this;
    if (!geometry?.zooms) return;
    const view = [scroller.clientWidth, scroller.clientHeight];
    const [left, top] = view.map((size, axis) => {
      const centres = cells.map(
        (cell) => geometry.origin[axis] + (cell[1 - axis] + 0.5) * geometry.cell[axis],
      );
      const [low, high] = [Math.min(...centres), Math.max(...centres)];
      return (high - low + geometry.cell[axis] <= size ? (low + high) / 2 : centres[0]) - size / 2;
    });
    scroller.scrollTo(left, top);
    this.followScroll();
  }

  destroy() {
    this.observer.disconnect();
    clearTimeout(this.pinchTimer);
    if (this.density) this.density.onchange = null;
    this.forgetFingers();
    this.stage.free();
  }
}
