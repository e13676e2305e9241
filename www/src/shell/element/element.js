// <lianliankan-game>: its attributes, its properties and its life on the page. It is small, since a page may define it
// and show no board. All else is its `Contents`.
import { SHARED_ATTRIBUTES } from "../../engine/option-names.js";
import { addStyles } from "../../ui/styles.js";
import { loadFailedIn } from "../../ui/words/load-failed.js";
import styles from "./element.css";

export const TAG = "lianliankan-game";

/** Told before each drawing. @typedef {(shown: import("../app/view.js").ViewProps & {screens: string[]}) => void} Observer */

/**
 * @typedef {object} Loading
 * @property {() => Promise<typeof import("./contents.js").Contents>} loadContents It also starts the engine.
 * @property {boolean} [waitsForViewport] Nothing is loaded until an element nears the viewport, or its `ready` is read.
 */

/** @type {Loading} */
let loading;

export class GameElement extends HTMLElement {
  static observedAttributes = [...SHARED_ATTRIBUTES, "storage-key"];

  /** What the game's own pages add: the stand-alone page, and that of a course. */
  _page = {
    /** A bad link must not lock the player out. */
    isStandalone: false,
    /** It has a way back to its puzzle of its own. */
    isCourse: false,
    /** The parameters of its address. */
    link: new URLSearchParams(),
    /** @type {Observer[]} */
    observers: [],
  };
  /** Attributes that have changed and not yet taken effect: `rows` and `cols` come one at a time. */
  _changed = new Set();
  /** @type {import("./contents.js").Contents | undefined} */
  _contents;
  /** There is one for as long as it waits. */
  _nearing = loading.waitsForViewport
    ? new IntersectionObserver((entries) => entries.some((entry) => entry.isIntersecting) && this._wake(), {
        rootMargin: "400px",
      })
    : undefined;
  /** @type {(outcome: Promise<void>) => void} */
  _settle = () => {};
  /** @type {Promise<void>} */
  _ready = new Promise((resolve) => {
    this._settle = resolve;
  });

  constructor() {
    super();
    addStyles(this.attachShadow({ mode: "open" }), styles);
    this._ready.catch(() => {});
  }

  /** Resolves once the board, or the error in its attributes, is shown. Rejects if the module cannot load. */
  get ready() {
    this._wake();
    return this._ready;
  }

  /** The present game, for the public exports, until another takes its place. */
  get game() {
    return this._contents?.game() ?? null;
  }

  /** @returns {import("../../engine/engine.js").State | null} */
  get state() {
    return this.game?._ask("state", undefined) ?? null;
  }

  /** The attribute, which may also be set to the list itself. @returns {string | null} */
  get pairs() {
    return this.getAttribute("pairs");
  }

  /** @param {import("../../engine/engine.js").Options["pairs"] | null} list */
  set pairs(list) {
    if (list) this.setAttribute("pairs", typeof list === "string" ? list : JSON.stringify(list));
    else this.removeAttribute("pairs");
  }

  /** @param {FocusOptions} [options] */
  focus(options) {
    this._contents?.focus(options);
  }

  connectedCallback() {
    this._nearing?.observe(this);
    this._schedule();
  }

  disconnectedCallback() {
    this._nearing?.disconnect();
    // A move within the page is a removal and an insertion in one task.
    queueMicrotask(() => this.isConnected || this._contents?.park());
  }

  /**
   * @param {string} name
   * @param {string | null} before
   * @param {string | null} after
   */
  attributeChangedCallback(name, before, after) {
    if (before === after) return;
    this._changed.add(name);
    this._schedule();
  }

  /** @param {URLSearchParams} link */
  _follow(link) {
    this._page.link = link;
    this._changed.add("link");
    this._schedule();
  }

  _wake() {
    if (!this._nearing) return;
    this._nearing.disconnect();
    this._nearing = undefined;
    this._schedule();
  }

  _schedule() {
    if (!this.isConnected || this._nearing) return;
    const updated = loading.loadContents().then(
      (Contents) => {
        this._contents ??= new Contents(this);
        return this._contents.update();
      },
      (error) => {
        const textContent = loadFailedIn(this.lang || navigator.language);
        this.shadowRoot?.querySelector("p")?.remove();
        this.shadowRoot?.append(
          Object.assign(document.createElement("p"), { className: "problem", role: "alert", textContent }),
        );
        throw error;
      },
    );
    updated.catch(() => {});
    this._settle(updated);
    this._ready = updated;
  }
}

/** @param {Loading} how */
export function defineElement(how) {
  loading = how;
  if (!customElements.get(TAG)) customElements.define(TAG, GameElement);
}
