// <lianliankan-game>: its attributes, its properties and its life on the page.

import { api, boardNotices, engineReady, openGame } from "../../engine/engine.js";
import { OPTION_NAMES, readOptions, SHARED_ATTRIBUTES } from "../../engine/options.js";
import { isLinkSlot } from "../../game/store/games.js";
import { Store } from "../../game/store/store.js";
import { MODES } from "../../modes/modes.js";
import card from "../../screens/play/card.css";
import gauges from "../../screens/play/gauges.css";
import play from "../../screens/play/play.css";
import sidePanels from "../../screens/play/side-panels.css";
import { Pictures } from "../../ui/art/pictures.js";
import board from "../../ui/board/board.css";
import { addStyles } from "../../ui/styles.js";
import theme from "../../ui/theme.css";
import { Speaker } from "../../ui/words/speaker.js";
import { loadWords } from "../../ui/words/words.js";
import { App } from "../app/app.jsx";
import { askedGame, ownGame } from "../app/opening.js";
import { Outbox } from "./events.js";

export const TAG = "lianliankan-game";

/** @typedef {import("../../ui/words/words.js").Words} Words */
/** @typedef {import("../app/app.jsx").Host["onChange"]} Observer */

export class GameElement extends HTMLElement {
  static observedAttributes = [...SHARED_ATTRIBUTES, "storage-key"];

  /** It is the stand-alone page's, where a bad link must not lock the player out. */
  _isStandalone = false;
  /** Told of every change to what is shown. @type {Observer[]} */
  _observers = [];
  /** The parameters of the stand-alone page's address. */
  _link = new URLSearchParams();
  /** @type {App | undefined} */
  _app;
  /** What a removed element keeps, to go on if it is put back. @type {Omit<import("../../game/store/games.js").Session, "game"> & {save: string} | undefined} */
  _parked;
  /** Attributes that have changed and not yet taken effect: `rows` and `cols` come one at a time. */
  _changed = new Set();
  _outbox = new Outbox(this);
  _hasEngine = false;
  /** The modes' openers that have been downloaded. @type {Map<object, import("../../modes/mode.js").Open>} */
  _openers = new Map();
  /** @type {import("../../modes/mode.js").ReadAttribute} */
  _read = (name) => this.getAttribute(name);
  _root = this.attachShadow({ mode: "open" });
  _store = new Store(null);
  _speaker = new Speaker(() => {
    this._app?.applySettings();
    this._showProblem(this._problem);
  });
  _pictures = new Pictures(() => this._app?.update());
  /** @type {((words: Words) => string) | undefined} */
  _problem;
  _problemBox = Object.assign(document.createElement("p"), { className: "problem" });
  /** @type {(outcome: Promise<void>) => void} */
  _settle = () => {};
  /** @type {Promise<void>} */
  _ready = new Promise((resolve) => {
    this._settle = resolve;
  });

  constructor() {
    super();
    addStyles(this._root, theme + play + gauges + sidePanels + board + card);
    this._problemBox.setAttribute("role", "alert");
    this._ready.catch(() => {});
  }

  /** Resolves once the board, or the error in its attributes, is shown. Rejects if the module cannot load. */
  get ready() {
    return this._ready;
  }

  /** The handle of the present game, until another takes its place. */
  get game() {
    this._update();
    return this._app?.table.game ?? null;
  }

  get state() {
    const { game } = this;
    return game && api.state(game);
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
    this._app?.renderer.focus(options);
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
    if (name === "storage-key") this._store = new Store(after);
    this._changed.add(name);
    this._schedule();
  }

  /** @param {URLSearchParams} link */
  _follow(link) {
    this._link = link;
    this._changed.add("link");
    this._schedule();
  }

  _schedule() {
    if (!this.isConnected) return;
    // The words and the pictures download beside the module.
    this._speaker.choose(this.getAttribute("lang"), this._store.settings);
    const pictures = this._pictures.request(this._store.settings.pictures);
    const updated = Promise.all([this._speaker.ready, pictures, this._loadOpener()])
      .then(engineReady)
      .then(
        () => {
          this._hasEngine = true;
          this._update();
        },
        (error) => {
          this._showProblem((words) => {
            if (typeof WebAssembly !== "object") return words.say("noWasm");
            return error?.name === "MixedReleases" ? words.say("updating") : words.loadFailed;
          });
          throw error;
        },
      );
    updated.catch(() => {});
    this._settle(updated);
    this._ready = updated;
  }

  _opener() {
    return MODES.find(({ opener }) => opener?.applies(this._read, this._link))?.opener;
  }

  async _loadOpener() {
    const opener = this._opener();
    if (!opener) return;
    const [part] = await Promise.all([opener.load(), loadWords(opener.words)]);
    this._openers.set(opener, part.default);
  }

  _park() {
    const app = this._app;
    if (!app) return;
    this._app = undefined;
    const { game, ...rest } = app.table.session;
    this._parked = { ...rest, save: api.save(game) };
    app.close();
  }

  _update() {
    const opener = this._opener();
    if (!this._hasEngine || !this.isConnected || (opener && !this._openers.has(opener))) return;
    const changed = this._changed;
    this._changed = new Set();
    if (changed.has("storage-key")) this._park();
    const needsGame = ["link", "storage-key", "activity", ...OPTION_NAMES].some((name) => changed.has(name));
    if (needsGame) this._parked = undefined;
    const starts = needsGame || !this._app;
    if (starts) this._start();
    if (starts || changed.has("lab")) this._followLabAttribute(starts);
  }

  _followLabAttribute(cameWithGame = true) {
    const app = this._app;
    const setup = this.getAttribute("lab");
    const others = app?.screens.open.filter(({ name }) => name !== "lab") ?? [];
    if (app && others.length < app.screens.open.length) app.screens.set(others);
    if (![null, "false", "0"].includes(setup)) app?.actions.show("lab", { request: { setup, cameWithGame } });
  }

  _start() {
    const { _store: store, _parked: parked } = this;
    const open = this._openers.get(this._opener() ?? {});
    /** @type {import("../../game/store/games.js").Session | undefined} */
    let asked;
    /** @type {import("../app/notices.js").Alert["sentence"][]} */
    let remarks = [];
    try {
      if (parked) {
        asked = { game: openGame(parked.context, parked.save), context: parked.context, at: parked.at };
      } else if (open) {
        asked = open(this._read, this._link, store);
      } else {
        const options = readOptions(this._read);
        asked = askedGame(this._link, options, store);
        if (asked?.context.asked) remarks = remarksOnBoardText(options);
      }
    } catch (error) {
      if (!this._isStandalone) return this._showProblem((words) => words.explain(error));
      remarks = [(words) => words.join(words.say("badLink"), words.explain(error))];
    }
    const { session, isDone } = asked ? { session: asked, isDone: false } : ownGame(store, this._isPage());
    this._parked = undefined;
    if (this._app) this._app.play(session);
    else this._app = new App(this._asHost(), session);
    if (!parked) this._app.hostSlot = isLinkSlot(session.context.slot) ? session.context.slot : undefined;
    for (const sentence of remarks) this._app.notices.alert({ sentence, isAboutGame: true });
    // The strip would tell of a bad link behind the home screen.
    const landsHome = isDone && this._isPage() && remarks.length === 0 && !this.hasAttribute("lab");
    const linkedScreen = ["maker", "duel"].find((name) => this._link.has(name));
    if (linkedScreen) this._app.actions.show(linkedScreen);
    else if (landsHome) this._app.actions.show("home", { isLanding: true });
    this._showProblem(undefined);
  }

  _isPage() {
    return this._isStandalone && window === parent;
  }

  /** @returns {import("../app/app.jsx").Host} */
  _asHost() {
    return {
      root: this._root,
      store: this._store,
      speaker: this._speaker,
      pictures: this._pictures,
      language: () => this.getAttribute("lang"),
      isPage: () => this._isPage(),
      assignment: () => this.getAttribute("assignment"),
      emit: (type, detail) => this._outbox.sendAll([type], detail),
      onEffects: (effects, snapshot) => this._outbox.send(effects, snapshot),
      onChange: (view, screens) => {
        for (const observe of this._observers) observe(view, screens);
      },
    };
  }

  /** @param {GameElement["_problem"]} sentence */
  _showProblem(sentence) {
    const { _app: app, _problemBox: box } = this;
    const { words } = this._speaker;
    this._problem = sentence;
    if (sentence) this._root.append(Object.assign(box, { lang: words.tag, textContent: sentence(words) }));
    else box.remove();
    app?.setCovered(Boolean(sentence));
  }
}

/** The notices of the board text's reader that a player is told of. @type {Record<string, import("../../ui/words/words.js").Phrase>} */
const REMARKS = {
  trailing_separator: "droppedSeparator",
  title: "skippedLine",
  possible_row: "skippedLine",
  possible_size: "doubtfulLine",
  possible_stone: "doubtfulLine",
  possible_tile: "doubtfulLine",
  other_size: "doubtfulLine",
};

/**
 * @param {import("../../engine/engine.js").Options} options
 * @returns {((words: Words) => string)[]}
 */
function remarksOnBoardText(options) {
  const told = boardNotices(options).filter(({ name }) => name in REMARKS);
  return told.map(
    ({ name, line }) =>
      (words) =>
        words.say(REMARKS[name], { line }),
  );
}

export function defineElement() {
  if (!customElements.get(TAG)) customElements.define(TAG, GameElement);
}
