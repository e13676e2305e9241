// Loads the lab when it is first wanted, and lends it the board. The game waits, untouched.
import { internal_note_help } from "#wasm";
import { h } from "./ui/dom.js";

/** @typedef {{close(): void}} Lab */

export class LabDoor {
  isOpen = false;
  /** @type {Lab | undefined} */
  lab;
  /** @type {HTMLElement | undefined} */
  panel;

  /** @param {import("./app.js").App} app */
  constructor(app) {
    this.app = app;
  }

  async open() {
    const { app } = this;
    if (this.panel) return;
    const panel = h("div", { class: "lab-panel" });
    this.panel = panel;
    const module = await import("./lab/lab.js").catch(() => undefined);
    if (this.panel !== panel) return;
    if (!module) {
      this.panel = undefined;
      return app.notice.alert(() => app.words.say("labFailed"));
    }
    app.dialog.close();
    app.adviser.setAutoplay(false);
    // The lab stops the clock and shows pairs, which matters where stars and a shared board are at stake.
    if (app.context.level || app.context.date) internal_note_help(app.game);
    this.isOpen = true;
    app.updateHidden();
    app.root.classList.add("in-lab");
    app.table.append(panel);
    this.lab = module.openLab(app, panel);
  }

  close() {
    const { app, panel, isOpen } = this;
    this.panel = undefined;
    if (!isOpen) return;
    this.isOpen = false;
    app.board.show(app.game, app.boardHandlers);
    this.lab?.close();
    app.keepingFocus(() => panel?.remove());
    app.root.classList.remove("in-lab");
    app.updateHidden();
  }

  /** For a change of language. */
  reopen() {
    if (!this.isOpen) return;
    this.close();
    this.open();
  }
}
