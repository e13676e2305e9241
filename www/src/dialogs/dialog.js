// A dialog within the element. The platform's modal <dialog> would block the whole host page.
import { h, iconButton, setChildren, setInert } from "../ui/dom.js";
import { icon } from "../ui/icons.js";

/** @typedef {import("../app.js").App} App */

const DOUBLE_TAP_MS = 350;
const DOUBLE_TAP_PX = 20;

export class Dialog {
  /** @type {HTMLElement} */
  element = h("div", {
    class: "backdrop",
    hidden: true,
    onclick: (event) => event.target === this.element && this.close(),
    onkeydown: (event) => this.handleKey(event),
  });
  /** @type {{title: import("../words/words.js").Phrase, content: (app: App) => import("../ui/dom.js").Child[]} | undefined} */
  showing;
  /** @type {Element | null} */
  opener = null;
  /** @type {MouseEvent | undefined} */
  lastClick;

  /** @param {App} app */
  constructor(app) {
    this.app = app;
    this.element.addEventListener("click", (event) => Object.assign(this, { lastClick: event }), true);
  }

  get isOpen() {
    return Boolean(this.showing);
  }

  /**
   * @param {import("../words/words.js").Phrase} title
   * @param {(app: App) => import("../ui/dom.js").Child[]} content
   */
  open(title, content) {
    const { app } = this;
    if (!this.isOpen) this.opener = app.shadow.activeElement;
    this.showing = { title, content };
    this.element.hidden = false;
    this.rebuild();
    setInert(app.table, true);
    app.updateHidden();
  }

  rebuild() {
    const { app, showing } = this;
    if (!showing) return;
    const close = iconButton(app.words.say("close"), icon("close"), () => this.close());
    const sheet = h(
      "div",
      { class: `sheet ${showing.title}`, role: "dialog", "aria-labelledby": "title", tabindex: -1 },
      h("div", { class: "heading" }, h("h2", { id: "title" }, app.words.say(showing.title)), close),
      h("div", { class: "body", tabindex: showing.title === "help" && 0 }, ...showing.content(app)),
    );
    setChildren(this.element, sheet);
    sheet.focus({ preventScroll: true });
  }

  close() {
    const { app } = this;
    if (!this.isOpen) return;
    const hadFocus = this.element.contains(app.shadow.activeElement);
    this.showing = undefined;
    this.element.hidden = true;
    setChildren(this.element);
    setInert(app.table, false);
    const opener = this.opener?.isConnected ? /** @type {HTMLElement} */ (this.opener) : app.root;
    if (hadFocus) opener.focus({ preventScroll: true });
    app.updateHidden();
  }

  /** @param {KeyboardEvent} event */
  handleKey(event) {
    if (event.key === "Escape") {
      event.preventDefault();
      this.close();
    } else if (event.key === "Tab") {
      // Radio buttons of a group are one stop.
      const stops = /** @type {HTMLElement[]} */ ([
        ...this.element.querySelectorAll("button:enabled, textarea, :checked, [type=number], [tabindex='0']"),
      ]).filter((stop) => stop.offsetParent);
      const [from, to] = event.shiftKey
        ? [stops[0], stops[stops.length - 1]]
        : [stops[stops.length - 1], stops[0]];
      if (event.target !== from && !(event.shiftKey && event.target === this.element.firstChild)) return;
      event.preventDefault();
      to.focus();
    }
  }

  /**
   * Whether this is the second half of a double tap, whose first half closed the dialog.
   * @param {MouseEvent} event
   */
  isEchoed(event) {
    const first = this.lastClick;
    if (!first || event.detail === 0 || event.timeStamp - first.timeStamp > DOUBLE_TAP_MS) return false;
    return Math.hypot(event.clientX - first.clientX, event.clientY - first.clientY) < DOUBLE_TAP_PX;
  }
}
