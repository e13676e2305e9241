// <lianliankan-game>: its attributes, its properties and its life on the page.

import { load, save, state } from "#wasm";
import { App } from "./app.js";
import { engineReady } from "./engine.js";
import { OPTION_NAMES, parseOptions, SHARED_ATTRIBUTES } from "./options.js";
import { fromLink, fromOptions } from "./sessions.js";
import { isLinkSlot } from "./store/games.js";
import { Store } from "./store/store.js";
import board from "./styles/board.css";
import dialogs from "./styles/dialogs.css";
import frame from "./styles/frame.css";
import theme from "./styles/theme.css";
import { tellHowBoardWasRead } from "./ui/announce.js";
import { addStyles, h } from "./ui/dom.js";
import { languageOf, Words } from "./words/words.js";

export const TAG = "lianliankan-game";

/** The event for each effect that has one. @type {Record<string, string>} */
export const EVENTS = {
  matched: "lianliankan-match",
  shuffled: "lianliankan-shuffle",
  won: "lianliankan-won",
  lost: "lianliankan-lost",
};

/**
 * What only the stand-alone page does.
 * @typedef {{onLanguage(tag: string, title: string): void, onLeaveLink(): void}} Page
 */

export class GameElement extends HTMLElement {
  static observedAttributes = [...SHARED_ATTRIBUTES, "storage-key"];

  /** @type {Page | undefined} */
  _page;
  /** @type {import("./sessions.js").Link | undefined} */
  _link;
  /** @type {App | undefined} */
  _app;
  /** What a removed element keeps, to go on if it is put back. @type {{save: string, context: import("./sessions.js").Context} | undefined} */
  _parked;
  /** Attributes that have changed and not yet taken effect: `rows` and `cols` come one at a time. */
  _changed = new Set();
  /** Events wait here while an earlier one's listener is calling back into the game. @type {Event[]} */
  _outbox = [];
  _hasEngine = false;
  _root = this.attachShadow({ mode: "open" });
  _problem = h("p", { class: "problem", role: "alert" });
  /** @type {((words: Words) => string) | undefined} */
  _problemSentence;
  /** @type {(outcome: Promise<void>) => void} */
  _settle = () => {};
  /** @type {Promise<void>} */
  _ready = new Promise((resolve) => {
    this._settle = resolve;
  });

  constructor() {
    super();
    addStyles(this._root, theme + frame + board + dialogs);
    this._ready.catch(() => {});
  }

  /** Resolves once the board, or the error in its attributes, is shown. Rejects if the module cannot load. */
  get ready() {
    return this._ready;
  }

  /** The handle of the present game, until another takes its place. */
  get game() {
    this._update();
    return this._app?.game ?? null;
  }

  get state() {
    const { game } = this;
    return game && state(game);
  }

  /** @param {FocusOptions} [options] */
  focus(options) {
    this._app?.root.focus(options);
  }

  connectedCallback() {
    this._schedule();
  }

  disconnectedCallback() {
    // A move within the page is a removal and an insertion in one task.
    queueMicrotask(() => this.isConnected || this._park());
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

  /** @param {import("./sessions.js").Link | undefined} link */
  _follow(link) {
    this._link = link;
    this._changed.add("link");
    this._schedule();
  }

  _schedule() {
    if (!this.isConnected) return;
    const updated = engineReady().then(
      () => {
        this._hasEngine = true;
        this._update();
      },
      (error) => {
        const failure = error?.name === "MixedReleases" ? "updating" : "loadFailed";
        this._showProblem((words) => words.say(typeof WebAssembly === "object" ? failure : "noWasm"));
        throw error;
      },
    );
    updated.catch(() => {});
    this._settle(updated);
    this._ready = updated;
  }

  _park() {
    const app = this._app;
    if (!app) return;
    this._app = undefined;
    this._parked = { save: save(app.game), context: app.context };
    app.destroy();
  }

  _update() {
    if (!this._hasEngine || !this.isConnected) return;
    const changed = this._changed;
    this._changed = new Set();
    if (changed.has("storage-key")) this._park();
    const needsGame = ["link", "storage-key", ...OPTION_NAMES].some((name) => changed.has(name));
    const isNew = !this._app;
    if (changed.has("lab")) this._app?.showLab(false);
    if (changed.has("lang") && this._problemSentence && this._problem.isConnected)
      this._showProblem(this._problemSentence);
    if (needsGame) this._parked = undefined;
    if (needsGame || isNew) this._start(this._parked);
    if (isNew || changed.has("lang")) this._app?.setLanguage(this.getAttribute("lang"));
    if (isNew || needsGame || changed.has("lab"))
      this._app?.showLab(![null, "false", "0"].includes(this.getAttribute("lab")));
  }

  /** @param {GameElement["_parked"]} parked */
  _start(parked) {
    const store = this._app?.store ?? new Store(this.getAttribute("storage-key"));
    const options = parseOptions((name) => this.getAttribute(name));
    /** @type {import("./sessions.js").Session} */
    let session;
    /** @type {unknown} */
    let fault;
    try {
      if (parked) session = { game: load(parked.save), context: parked.context };
      else session = this._link ? fromLink(this._link, store) : fromOptions(options, store);
    } catch (error) {
      if (!this._page) return this._showProblem((words) => words.explain(error));
      // A bad link must not lock a player out of the game.
      fault = error;
      session = fromOptions({}, store);
    }
    this._parked = undefined;
    this._problem.remove();
    if (this._app) this._app.play(session);
    else this._app = new App(this, this._root, store, session);
    const app = this._app;
    app.setCovered(false);
    if (!parked) app.wayBack.hostSlot = isLinkSlot(session.context.slot) ? session.context.slot : undefined;
    if (fault) app.notice.alert(() => `${app.words.say("badLink")} ${app.words.explain(fault)}`, true);
    else if (!parked && !this._link) tellHowBoardWasRead(app, options);
  }

  /** @param {(words: Words) => string} sentence */
  _showProblem(sentence) {
    this._problemSentence = sentence;
    const words = new Words(languageOf(this.getAttribute("lang")));
    this._problem.lang = words.tag;
    this._problem.textContent = sentence(words);
    this._app?.setCovered(true);
    this._root.append(this._problem);
  }

  /**
   * @param {string[]} effects
   * @param {{state: import("#wasm").State, assisted: boolean}} detail
   */
  _emit(effects, detail) {
    const isSending = this._outbox.length > 0;
    for (const effect of effects) {
      const type = EVENTS[effect.replace("auto-", "")];
      if (type) this._outbox.push(new CustomEvent(type, { detail, bubbles: true, composed: true }));
    }
    while (!isSending && this._outbox.length > 0) {
      this.dispatchEvent(this._outbox[0]);
      this._outbox.shift();
    }
  }
}

export function defineElement() {
  if (!customElements.get(TAG)) customElements.define(TAG, GameElement);
}
