// What an element shows: the game that its attributes ask for, or what is wrong with them.
import { engineReady } from "../../engine/engine.js";
import { Game, readerFor } from "../../engine/game.js";
import { PATIENCE_MS, Pending, whenLoaded } from "../../engine/on-demand.js";
import { OPTION_NAMES } from "../../engine/option-names.js";
import { readOptions } from "../../engine/options.js";
import { dealingAtOnce } from "../../game/long-deals.js";
import { askedGame, hasPairs, ownGame, prefetch } from "../../game/opening.js";
import { isLinkSlot } from "../../game/store/games.js";
import { Store } from "../../game/store/store.js";
import play from "../../screens/play/play.css";
import { requestFirstFaces } from "../../ui/art/choose.js";
import { Pictures } from "../../ui/art/pictures.js";
import board from "../../ui/board/board.css";
import { addStyles } from "../../ui/styles.js";
import theme from "../../ui/theme.css";
import { LanguageChoice } from "../../ui/words/choice.js";
import { loadWords } from "../../ui/words/words.js";
import { App } from "../app/app.jsx";
import { loadRest } from "../app/load-rest.js";
import { Outbox } from "./events.js";

/** @typedef {(words: import("../../ui/words/words.js").Words) => string} Sentence */
/** @typedef {import("../../game/store/games.js").Session} Session */

const GAME_ATTRIBUTES = ["link", "storage-key", "activity", ...OPTION_NAMES];

const GUIDED_KINDS = 4;

/** A first board that takes longer than this says that it is on its way. */
const SHORT_WAIT_MS = 1000;

/** @type {Sentence} */
const LOADING = (words) => (words.catalogues.first ? words.say("loading") : "…");
/** @type {Sentence} */
const NOT_LOADED = (words) => words.loadFailed;

export class Contents {
  /** @type {App | undefined} */
  app;
  /** What a removed element keeps, to go on if it is put back. @type {Omit<Session, "game"> & {save: string} | undefined} */
  parked;
  hasEngine = false;
  /** @type {Sentence | undefined} */
  problem;
  problemBox = Object.assign(document.createElement("p"), { className: "problem" });
  language = new LanguageChoice(() => {
    this.app?.applySettings();
    this.showProblem(this.problem);
  });
  pictures = new Pictures(() => this.app?.renderer.request());

  /** @param {import("./element.js").GameElement} element */
  constructor(element) {
    this.element = element;
    this.root = /** @type {ShadowRoot} */ (element.shadowRoot);
    /** @type {import("../../game/opening.js").ReadAttribute} */
    this.read = (name) => element.getAttribute(name);
    this.storageKey = this.read("storage-key");
    this.store = new Store(this.storageKey);
    this.root.querySelector(".problem")?.remove();
    addStyles(this.root, theme + play + board);
  }

  /** Resolves once the attributes have taken effect. */
  async update() {
    this.followStorageKey();
    const { language, store } = this;
    // The words, the pictures and the game's other parts download beside the module.
    language.choose(this.read("lang"), store.settings);
    const { link } = this.element._page;
    prefetch(this.read, link);
    const game = { hasPairs: hasPairs(this.read), hasRivals: link.has("challenge") };
    const views = this.isNewcomer() || loadRest().then(({ preloadViews }) => preloadViews(game));
    const readsText = hasPairs(this.read) || this.read("board") !== null;
    // A slow download goes on after it has been reported, and the game starts if it comes.
    const timers = [
      setTimeout(() => this.app || this.problem || this.showProblem(LOADING), SHORT_WAIT_MS),
      setTimeout(() => this.showProblem(NOT_LOADED), PATIENCE_MS),
    ];
    try {
      await Promise.all([
        language.ready,
        requestFirstFaces(this.pictures, store.settings, this.isPage(), this.expectedKinds()),
        engineReady(),
        views,
        readsText && loadWords(["unreadable"]).catch(() => {}),
      ]);
      this.hasEngine = true;
      await whenLoaded(() => this.applyChanges());
      if (this.problem === LOADING || this.problem === NOT_LOADED) this.showProblem(undefined);
    } catch (error) {
      await language.ready.catch(() => {});
      const cause =
        typeof WebAssembly !== "object" ? "noWasm" : Object(error).name === "MixedReleases" && "updating";
      this.showProblem(cause ? (words) => words.say(cause) : NOT_LOADED);
      throw error;
    } finally {
      timers.forEach(clearTimeout);
    }
  }

  /** How many kinds the board will have, where that is plain before it is dealt and its faces keep their order. */
  expectedKinds() {
    if (!this.isPage()) return Number(this.read("kinds"));
    return this.isNewcomer() ? GUIDED_KINDS : undefined;
  }

  /** Whether the page is sure to open on the guided board. */
  isNewcomer() {
    return (
      this.isPage() && this.store.games.names().length === 0 && this.element._page.link.toString() === ""
    );
  }

  /** A page may change an attribute and ask for the new game at once. */
  game() {
    dealingAtOnce(() => whenLoaded(() => this.applyChanges()))?.catch(() => {});
    const controller = this.app?.controller;
    return controller?.standIn?.exported ?? controller?.game.exported;
  }

  /** @param {FocusOptions} [options] */
  focus(options) {
    this.app?.renderer.focus(options);
  }

  park() {
    const { app } = this;
    if (!app) return;
    this.app = undefined;
    const { game, ...rest } = app.controller.session;
    this.parked = { ...rest, save: game.write("game") };
    app.close();
  }

  followStorageKey() {
    if (this.storageKey === this.read("storage-key")) return;
    this.park();
    this.storageKey = this.read("storage-key");
    this.store = new Store(this.storageKey);
  }

  applyChanges() {
    const { element } = this;
    if (!this.hasEngine || !element.isConnected) return;
    this.followStorageKey();
    const changed = element._changed;
    const needsGame = GAME_ATTRIBUTES.some((name) => changed.has(name));
    if (needsGame) this.parked = undefined;
    const starts = needsGame || !this.app;
    if (starts && !this.isNewcomer()) loadRest.need();
    const opened = starts && this.open();
    element._changed = new Set();
    if (opened) this.start(opened);
    if (starts || changed.has("lab")) this.followLabAttribute(starts);
    if (changed.size > 0) this.app?.renderer.request();
    this.app?.renderer.flush();
  }

  /**
   * The game to start, unless the attributes are bad. It may throw `Pending`.
   * @returns {{session: Session, remarks: Sentence[], isDone?: boolean} | void}
   */
  open() {
    const { store, parked, read } = this;
    const { link, isStandalone } = this.element._page;
    /** @type {Sentence[]} */
    const remarks = [];
    try {
      const session = parked
        ? { game: new Game(parked.context, parked.save), context: parked.context, at: parked.at }
        : askedGame(read, link, store);
      if (session)
        return { session, remarks: !parked && session.context.asked ? remarksOnBoardText(read) : [] };
    } catch (error) {
      if (error instanceof Pending) throw error;
      if (!isStandalone) return this.showProblem((words) => words.explain(error));
      remarks.push((words) => words.join(words.say("badLink"), words.explain(error)));
    }
    return { ...ownGame(store, this.isPage()), remarks };
  }

  /** @param {{session: Session, remarks: Sentence[], isDone?: boolean}} opened */
  start({ session, remarks, isDone }) {
    const { element, root, store, language, pictures, read, parked } = this;
    const { link, observers, isCourse } = element._page;
    this.parked = undefined;
    this.app?.controller.play(session);
    this.app ??= new App(
      {
        root,
        store,
        language,
        pictures,
        read,
        isPage: () => this.isPage(),
        outbox: new Outbox(element),
        onDraw(shown) {
          for (const observe of observers) observe(shown);
        },
      },
      session,
    );
    const { app } = this;
    if (!parked)
      app.hostSlot = isLinkSlot(session.context.slot) && !isCourse ? session.context.slot : undefined;
    for (const sentence of remarks) app.notices.alert({ sentence, isAboutGame: true });
    // The strip would tell of a bad link behind the home screen.
    const landsHome = isDone && this.isPage() && remarks.length === 0 && read("lab") === null;
    const linkedScreen = link.has("live")
      ? "room"
      : ["maker", "duel", "room", "progress"].find((name) => link.has(name));
    if (linkedScreen) app.actions.show(linkedScreen);
    else if (landsHome) app.actions.show("home", { isLanding: true });
    this.showProblem(undefined);
  }

  /** @param {boolean} cameWithGame */
  followLabAttribute(cameWithGame) {
    const { app } = this;
    const setup = this.read("lab");
    const others = app?.screens.open.filter(({ name }) => name !== "lab") ?? [];
    if (app && others.length < app.screens.open.length) app.screens.set(others);
    if (![null, "false", "0"].includes(setup)) app?.actions.show("lab", { request: { setup, cameWithGame } });
  }

  isPage() {
    return this.element._page.isStandalone && window === parent;
  }

  /** @param {Sentence | undefined} sentence */
  showProblem(sentence) {
    const { words } = this.language;
    this.problem = sentence;
    const box = this.problemBox;
    box.setAttribute("role", sentence === LOADING ? "status" : "alert");
    if (sentence) this.root.append(Object.assign(box, { lang: words.tag, textContent: sentence(words) }));
    else box.remove();
    if (sentence === LOADING)
      box.appendChild(document.createElement("progress")).setAttribute("aria-label", sentence(words));
    if (sentence === NOT_LOADED && words.catalogues.first) {
      const button = { className: "retry", textContent: words.say("tryAgain"), onclick: () => this.retry() };
      box.append(Object.assign(document.createElement("button"), button));
    }
    this.app?.setCovered(Boolean(sentence));
  }

  /** Some browsers never ask twice for a script that failed, so a page of the game's own starts afresh. */
  retry() {
    if (this.element._page.isStandalone) return location.reload();
    this.showProblem(LOADING);
    this.element._schedule();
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
 * @param {import("../../game/opening.js").ReadAttribute} read
 * @returns {Sentence[]}
 */
function remarksOnBoardText(read) {
  const options = readOptions(read);
  const told =
    readerFor(options)
      ?.board_notices(options)
      .filter(({ name }) => name in REMARKS) ?? [];
  return told.map(
    ({ name, line }) =>
      (words) =>
        words.say(REMARKS[name], { line }),
  );
}
