// Draws a view tree. Drawing changes nothing, so once is enough.
import { render } from "preact";

export class Renderer {
  isStale = false;
  isDrawing = false;
  container = document.createElement("div");

  /**
   * @param {ShadowRoot} root
   * @param {() => import("preact").ComponentChild} tree
   */
  constructor(root, tree) {
    this.root = root;
    this.tree = tree;
    root.append(this.container);
  }

  /** Draws before the browser next paints, however many parts ask for it. */
  request() {
    this.isStale = true;
    queueMicrotask(() => this.flush());
  }

  /** Draws now what was requested, so that the page is up to date when a call into the game returns. */
  flush() {
    if (!this.isStale || this.isDrawing) return;
    const focused = this.root.activeElement;
    this.isStale = false;
    this.isDrawing = true;
    try {
      render(this.tree(), this.container);
    } finally {
      this.isDrawing = false;
    }
    // A control that goes must not take the keyboard with it.
    if (focused && !this.root.activeElement) this.focus({ preventScroll: true });
  }

  /** @param {FocusOptions} [options] */
  focus(options) {
    /** @type {HTMLElement | null} */ (this.container.firstElementChild)?.focus(options);
  }

  close() {
    this.tree = () => null;
    this.request();
    this.flush();
    this.container.remove();
  }
}
