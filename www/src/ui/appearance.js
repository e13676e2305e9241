// Follows the settings, the system's preferences and the element's size.
import { CHOICES } from "../store/settings.js";

export class Appearance {
  prefersDark = matchMedia("(prefers-color-scheme: dark)");
  prefersStill = matchMedia("(prefers-reduced-motion: reduce)");

  /** @param {import("../app.js").App} app */
  constructor(app) {
    this.app = app;
    for (const query of [this.prefersDark, this.prefersStill])
      app.listeners.add(query, "change", () => this.apply());
    this.observer = new ResizeObserver(() => {
      this.measure();
      const isCollapsed = app.root.offsetWidth === 0;
      if (isCollapsed === app.isCollapsed) return;
      app.isCollapsed = isCollapsed;
      app.updateHidden();
    });
    this.observer.observe(app.root);
    this.measure();
    this.apply();
  }

  apply() {
    const { root, board, sound, store } = this.app;
    const { theme, background, tiles } = store.settings;
    const isDark = theme === "auto" ? this.prefersDark.matches : theme === "dark";
    Object.assign(root.dataset, { theme: isDark ? "dark" : "light", background });
    board.stage.set_look(
      isDark,
      tiles === "numbers",
      CHOICES.background.indexOf(background),
      this.prefersStill.matches,
    );
    sound.isOn = store.settings.sound === "on";
  }

  /** Container queries would do this, but not before Safari 16. */
  measure() {
    const { root } = this.app;
    const { offsetWidth: width, offsetHeight: height } = root;
    root.classList.toggle("sideways", height < 520 && width > 1.3 * height && width >= 540);
    root.classList.toggle("roomy", width >= 700 && height >= 520);
    root.classList.toggle("narrow", width < 320);
    root.classList.toggle("cramped", width < 360 || height < 620);
  }

  destroy() {
    this.observer.disconnect();
  }
}
