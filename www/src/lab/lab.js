// The lab: four tabs around the element's board, which shows a position of the lab's own meanwhile.

import { fill } from "../words/words.js";
import { Bench } from "./bench.js";
import { boardTab } from "./board-tab.js";
import { casesTab } from "./cases-tab.js";
import { button, h, iconButton, Listeners, setChildren } from "./dom.js";
import { listenForText } from "./files.js";
import { icon } from "./icons.js";
import { recall } from "./memory.js";
import { mistakesTab } from "./mistakes-tab.js";
import { Player } from "./player.js";
import { searchTab } from "./search-tab.js";
import { en } from "./words/en.js";
import { zh } from "./words/zh.js";

/** @typedef {import("#wasm").Cell} Cell */
/** @typedef {(phrase: keyof typeof en, ...values: unknown[]) => string} Say */

/**
 * @typedef {object} Tab
 * @property {HTMLElement} desk What stays beside the board.
 * @property {HTMLElement[]} side What scrolls.
 * @property {() => void} update Brings the tab, and the figure on the board, up to date.
 * @property {(cell: Cell) => void} [onPick]
 * @property {(cell: Cell) => void} [onHold]
 * @property {(text: Promise<string>) => void} [onText] Takes what is pasted or dropped.
 */

const TABS = { search: searchTab, mistakes: mistakesTab, board: boardTab, cases: casesTab };
/** @typedef {keyof typeof TABS} TabName */
const TAB_NAMES = /** @type {TabName[]} */ (Object.keys(TABS));

/**
 * @param {import("./screen.jsx").Host} app
 * @param {HTMLElement} panel
 */
export function openLab(app, panel) {
  return new Lab(app, panel);
}

export class Lab {
  isOpen = true;
  listeners = new Listeners();
  desk = h("div", { class: "lab-desk" });
  side = h("div", { class: "lab-side", id: "lab-side", role: "tabpanel", tabindex: 0 });

  /**
   * @param {import("./screen.jsx").Host} app
   * @param {HTMLElement} panel
   */
  constructor(app, panel) {
    this.app = app;
    const book = app.words.language === "zh" ? zh : en;
    /** @type {Say} */
    this.say = (phrase, ...values) => fill(book[phrase], values);
    this.memory = recall(app);
    this.bench = new Bench(this);
    this.player = new Player(this);

    const { say } = this;
    this.tabButtons = TAB_NAMES.map((name) =>
      h(
        "button",
        {
          type: "button",
          role: "tab",
          id: `lab-${name}`,
          "aria-controls": "lab-side",
          onclick: () => this.showTab(name),
        },
        say(`tab_${name}`),
      ),
    );
    const onkeydown = (/** @type {KeyboardEvent} */ event) => this.moveAmongTabs(event);
    this.restore = button(say("restore"), () => this.bench.giveBack(), "primary lab-restore");
    this.zoom = h(
      "div",
      { class: "lab-zoom" },
      iconButton(say("zoom_in"), icon("zoomIn"), () => app.surface.viewport.zoom(1.4)),
      iconButton(say("zoom_out"), icon("zoomOut"), () => app.surface.viewport.zoom(1 / 1.4)),
    );
    panel.append(
      h(
        "div",
        { class: "lab-head" },
        iconButton(say("close"), icon("previous"), () => app.actions.back()),
        h("h2", {}, say("title")),
      ),
      this.zoom,
      h(
        "div",
        { class: "lab-tabs", role: "tablist", "aria-label": say("title"), onkeydown },
        ...this.tabButtons,
      ),
      this.desk,
      this.side,
    );

    this.tab = this.buildTab();
    this.observer = new ResizeObserver(() => this.measure());
    this.observer.observe(app.root);
    this.observer.observe(app.surface.viewport.parts.canvas);
    listenForText(this.listeners, app.root, (text) => this.takeText(text));
    this.bench.show();
    // The button that opened the lab has gone, and must not take the keyboard with it.
    if (app.shadow.activeElement)
      this.tabButtons[TAB_NAMES.indexOf(this.memory.tab)].focus({ preventScroll: true });
  }

  buildTab() {
    const name = this.memory.tab;
    /** @type {Tab} */
    const tab = TABS[name](this);
    for (const [index, button] of this.tabButtons.entries()) {
      button.setAttribute("aria-selected", String(TAB_NAMES[index] === name));
      button.tabIndex = TAB_NAMES[index] === name ? 0 : -1;
    }
    this.side.setAttribute("aria-labelledby", `lab-${name}`);
    const focused = this.app.shadow.activeElement;
    setChildren(this.desk, tab.desk);
    setChildren(this.side, ...tab.side, this.restore);
    if (focused && !focused.isConnected) this.side.focus({ preventScroll: true });
    this.side.scrollTop = 0;
    return tab;
  }

  /** @param {TabName} name */
  showTab(name) {
    this.player.stop();
    this.memory.tab = name;
    this.tab = this.buildTab();
    this.update();
  }

  /** @param {KeyboardEvent} event */
  moveAmongTabs(event) {
    const at = TAB_NAMES.indexOf(this.memory.tab);
    const index = { ArrowLeft: at - 1, ArrowRight: at + 1, Home: 0, End: -1 }[event.key];
    if (index === undefined) return;
    event.preventDefault();
    const wrapped = (index + TAB_NAMES.length) % TAB_NAMES.length;
    this.showTab(TAB_NAMES[wrapped]);
    this.tabButtons[wrapped].focus();
  }

  /** @param {Promise<string>} text */
  takeText(text) {
    if (!this.tab.onText) this.showTab("board");
    this.tab.onText?.(text);
  }

  update() {
    if (!this.memory.own && this.app.shadow.activeElement === this.restore) this.side.focus();
    this.restore.hidden = !this.memory.own;
    this.tab.update();
  }

  /**
   * Scrolls the side panel down to one of its parts. `scrollIntoView` would scroll the host page too.
   * @param {HTMLElement} part
   */
  reveal(part) {
    const { side, restore } = this;
    const MARGIN = 24;
    const top = part.getBoundingClientRect().top - side.getBoundingClientRect().top + side.scrollTop;
    const least = top + part.offsetHeight + restore.offsetHeight + MARGIN - side.clientHeight;
    side.scrollTop = Math.min(Math.max(side.scrollTop, least), top);
  }

  /** Chooses the layout, and enlarges the type on a projector. */
  measure() {
    const { root, table, surface } = this.app;
    const { offsetWidth: width, offsetHeight: height } = root;
    const isWide = width >= 640 && height >= 520 && width >= height;
    const smallestType = width < 360 || (isWide && width < 860) ? 13.5 : 15;
    const type = Math.max(smallestType, Math.min(width / 84, height / 52));
    root.classList.toggle("lab-wide", isWide);
    root.classList.toggle("lab-spacious", isWide ? width >= 1000 : width >= 700 && height >= 520);
    table.style.setProperty("--lab-type", `${type.toFixed(1)}px`);
    this.zoom.hidden = !surface.viewport.zooms;
  }

  close() {
    this.isOpen = false;
    this.player.stop();
    this.observer.disconnect();
    this.listeners.clear();
    this.bench.free();
  }
}
