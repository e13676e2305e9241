// Draws a view tree at once, so that the page is up to date when a call into the game returns.
import { render } from "preact";

export class Renderer {
  /** How many changes are under way. Drawing waits until the outermost is done. */
  depth = 0;
  isStale = false;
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

  /**
   * Makes a change, and then draws once, however many parts ask for it.
   * @param {() => void} [change]
   */
  update(change) {
    this.isStale = true;
    this.depth++;
    try {
      change?.();
      while (this.depth === 1 && this.isStale) this.draw();
    } finally {
      this.depth--;
    }
  }

  draw() {
    const focused = this.root.activeElement;
    this.isStale = false;
    render(this.tree(), this.container);
    // A control that goes must not take the keyboard with it.
    if (focused && !this.root.activeElement) this.focus({ preventScroll: true });
  }

  /** @param {FocusOptions} [options] */
  focus(options) {
    /** @type {HTMLElement | null} */ (this.container.firstElementChild)?.focus(options);
  }

  close() {
    this.tree = () => null;
    this.update();
    this.container.remove();
  }
}
