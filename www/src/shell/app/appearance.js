// The system's preferences and the element's size.
import { EDGES } from "../../ui/art/edges.js";
import { Listeners } from "../../ui/listeners.js";

export class Appearance {
  listeners = new Listeners();
  prefersDark = matchMedia("(prefers-color-scheme: dark)");
  prefersStill = matchMedia("(prefers-reduced-motion: reduce)");
  /** Container queries would do this, but not before Safari 16. */
  sizeClasses = "";
  /** The element is not laid out, as in a closed tab of the host page. */
  isCollapsed = false;

  /**
   * @param {HTMLElement} element
   * @param {() => void} onChange
   */
  constructor(element, onChange) {
    for (const query of [this.prefersDark, this.prefersStill]) this.listeners.add(query, "change", onChange);
    this.observer = new ResizeObserver(() => {
      this.measure(element);
      onChange();
    });
    this.observer.observe(element);
    this.measure(element);
  }

  /** @param {HTMLElement} element */
  measure({ offsetWidth: width, offsetHeight: height }) {
    const sizes = {
      sideways: height < 520 && width > 1.3 * height && width >= 540,
      roomy: width >= 700 && height >= 520,
      wide: width >= 900 && height >= 520 && width > 1.25 * height,
      narrow: width < 320,
      cramped: width < 380 || height < 620,
    };
    this.sizeClasses = Object.entries(sizes)
      .flatMap(([name, applies]) => (applies ? name : []))
      .join(" ");
    this.isCollapsed = width === 0;
  }

  /**
   * @param {import("../../game/store/settings.js").Settings} settings
   * @param {import("../../ui/art/choose.js").Art} art
   * @returns {import("../../ui/board/board.jsx").Look}
   */
  look({ theme, edge }, art) {
    return {
      ...art,
      edge: EDGES[edge],
      dark: theme === "auto" ? this.prefersDark.matches : theme === "dark",
      still: this.prefersStill.matches,
    };
  }

  close() {
    this.observer.disconnect();
    this.listeners.clear();
  }
}
