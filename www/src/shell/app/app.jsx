// One element's page around its game. Sound, speech, the views and the host's events subscribe to the controller here.
import { loadPlanner } from "../../engine/game.js";
import { GameController, isAnotherPosition } from "../../game/controller.js";
import { inSlot, isLinkSlot } from "../../game/store/games.js";
import { loadEarnings } from "../../game/wins.js";
import { chooseArt } from "../../ui/art/choose.js";
import { boardNames } from "../../ui/board/names.js";
import { dropStrayTaps } from "../../ui/double-tap.js";
import { RootContext, WordsContext } from "../../ui/hooks.js";
import { Listeners } from "../../ui/listeners.js";
import { rememberLast } from "../../ui/remember-last.js";
import { makeActions } from "./actions.js";
import { announcementOf } from "./announcements.js";
import { Appearance } from "./appearance.js";
import { loadRest } from "./load-rest.js";
import { Notices } from "./notices.js";
import { Renderer } from "./renderer.js";
import { ScreenStack } from "./screen-stack.js";
import { Shell } from "./shell.jsx";
import { listenForFirstTap } from "./sound.js";

/** @typedef {import("../../game/controller.js").Update} Update */
/** @typedef {import("./view.js").View} View */

/**
 * What the element gives its game, and what it is told in return.
 * @typedef {object} Host
 * @property {ShadowRoot} root
 * @property {import("../../game/store/store.js").Store} store
 * @property {import("../../ui/words/choice.js").LanguageChoice} language
 * @property {import("../../ui/art/pictures.js").Pictures} pictures
 * @property {import("../../game/opening.js").ReadAttribute} read
 * @property {() => boolean} isPage The game is the whole of a tab, and the player's own.
 * @property {import("../element/events.js").Outbox} outbox
 * @property {import("../element/element.js").Observer} onDraw
 */

export class App {
  listeners = new Listeners();
  /** @type {AudioContext | undefined} */
  audio;
  /** @type {import("./feedback.js").Feedback | undefined} */
  feedback;
  /** The same names for the same words and faces, so that the cells need not be labelled again. */
  namesOf = rememberLast(boardNames);
  /** A lost game is set aside like any other, but is not offered as one to go on with. */
  isResumable = rememberLast(
    (/** @type {string | undefined} */ name) =>
      name !== undefined && this.host.store.games.peek(name)?.game.resumable,
  );
  /** By an error in the element's attributes. */
  isCovered = false;
  /** The slot of the puzzle that the host page set. @type {string | undefined} */
  hostSlot;

  /**
   * @param {Host} host
   * @param {import("../../game/store/games.js").Session} session
   */
  constructor(host, session) {
    const { root, store, language, outbox } = host;
    const controller = new GameController(store);
    this.host = host;
    this.controller = controller;
    this.renderer = new Renderer(root, () => this.tree());
    this.appearance = new Appearance(/** @type {HTMLElement} */ (root.host), () => this.followVisibility());
    this.notices = new Notices(() => this.renderer.request());
    this.screens = new ScreenStack(() => this.followVisibility());
    this.actions = makeActions({
      controller,
      notices: this.notices,
      screens: this.screens,
      language,
      onSettings: () => this.applySettings(),
      isConfined: () => this.isConfined(),
      emit: (type, detail) => outbox.send([{ type, detail }]),
    });

    controller.subscribers.add((update) => this.announce(update));
    controller.subscribers.add((update) => this.draw(update));
    controller.subscribers.add((update) => () => loadRest.loaded || this.fetchRest(update));
    controller.subscribers.add((update) => () => outbox.follow(update));

    dropStrayTaps(root, this.listeners);
    listenForFirstTap(this);
    this.listeners.add(document, "visibilitychange", () => {
      if (!document.hidden) controller.catchUp();
      this.followVisibility();
    });
    this.listeners.add(window, "storage", () => document.hidden || controller.catchUp());
    this.listeners.add(window, "pagehide", () => controller.autosave.saveClock());
    controller.play(session);
    store.items.onTrouble = () => this.tellTroubles();
    this.tellTroubles();
  }

  /** @param {Update} update */
  announce({ cause, effects, snapshot, left }) {
    const { notices, controller } = this;
    if (cause === "start") notices.forgetGame();
    if (cause === "swap" && left && isAnotherPosition(left.game.snapshot, snapshot))
      notices.tell({ text: this.host.language.words.say("caughtUp") });
    for (const effect of effects) {
      const { shown, spoken } = (controller.followers.pupil?.announce ?? announcementOf)(effect, this.view());
      if (shown !== undefined) notices.show(shown ?? undefined);
      if (spoken && !this.screens.isInUse) notices.speak(spoken);
    }
  }

  /** @param {Update} update */
  draw({ cause }) {
    if (cause === "start") this.screens.clear();
    this.renderer.request();
    this.renderer.flush();
    return cause === "start" && (() => this.followVisibility());
  }

  /** The first board needs no more until it is touched, and waits for more only to show a card. @param {Update} update */
  fetchRest({ cause, effects, snapshot }) {
    if (effects.some(({ type }) => type === "paused" || type === "won")) this.actions.waitFor(loadRest.need);
    else if (
      cause === "swap" ||
      snapshot.state.selected ||
      snapshot.position > 0 ||
      this.notices.alerts.length > 0
    )
      loadRest().then(
        () => this.renderer.request(),
        () => {},
      );
  }

  followVisibility() {
    const { appearance, screens } = this;
    const isHidden = document.hidden || appearance.isCollapsed || this.isCovered || screens.isInUse;
    // A link may open a screen over a board that has only just spoken.
    if (isHidden && !this.controller.isHidden) this.notices.speak("");
    this.controller.setHidden(isHidden);
    this.feedback?.followMusic();
    this.renderer.request();
  }

  /** @param {boolean} isCovered */
  setCovered(isCovered) {
    this.isCovered = isCovered;
    this.followVisibility();
  }

  /** For a change of settings, or of words. */
  applySettings() {
    const { store, language, read } = this.host;
    language.choose(read("lang"), store.settings);
    this.notices.show();
    this.feedback?.followMusic();
  }

  /** In a frame, storage is the host's business, and nothing that the player can mend. */
  tellTroubles() {
    for (const trouble of this.host.store.items.troubles.splice(0)) {
      if (trouble.type === "unreadable")
        this.notices.alert({
          sentence: (words) => words.join(words.say("keptAside"), words.explain(trouble.error)),
        });
      else if (window === parent)
        this.notices.alert({ sentence: (words) => words.say("storageUnavailable") });
    }
  }

  isConfined() {
    return this.host.read("assignment") !== null || this.controller.context.mode === "pairs";
  }

  /** @returns {View} */
  view() {
    const { game, snapshot, clock, context, followers, hints, autosave, isHidden } = this.controller;
    const { store, language, read } = this.host;
    const { words } = language;
    const rest = loadRest.loaded;
    const title = rest?.titleOf(context, words) ?? "";
    const art = chooseArt(this.host.pictures, store.settings, {
      // A board from the lab keeps the pictures that it had there.
      hash:
        this.host.isPage() && context.mode !== "guided" && context.slot !== "lab"
          ? snapshot.board_hash
          : undefined,
      // A screen with a board of its own may show any face.
      kinds: this.screens.open.some(({ covers }) => covers !== "dialog")
        ? undefined
        : Math.max(1, ...snapshot.state.board.flat()),
      chapter:
        context.mode === "guided"
          ? "tea-hills"
          : context.level
            ? loadPlanner.loaded?.scene_of(context.level)
            : undefined,
    });
    const progress = rememberLast(() => loadEarnings.need().shownProgress(store));
    return {
      game: snapshot,
      clock,
      board: game.drawable,
      write: (form, limit) => game.write(form, limit),
      firstOptions: () => game.handle.first_options(),
      context,
      mode: rest?.modeOf(context) ?? {},
      title,
      race: followers.rivals?.shown,
      grade: followers.pupil?.grade,
      settings: store.settings,
      get progress() {
        return progress();
      },
      saved: {
        games: store.games,
        ghostOn: (board) => loadEarnings.need().ghostOn(store.items, board),
        boardsWithGhosts: () => loadEarnings.need().boardsWithGhosts(store.items),
        lasts: store.items.lasts,
      },
      words,
      names: this.namesOf(words, snapshot.state.faces ? undefined : art.faces),
      look: this.appearance.look(store.settings, art),
      hostLanguage: read("lang"),
      isHidden,
      isEmbedded: !this.host.isPage(),
      isConfined: this.isConfined(),
      assignment: context.mode === "pairs" ? title : (read("assignment") ?? ""),
      isAutoplaying: hints.isAutoplaying,
      owesHint: hints.isOwed,
      displaced: this.isResumable(autosave.displaced) ? autosave.displaced : undefined,
      homeGame: this.isConfined() ? undefined : this.homeGame(context.slot),
    };
  }

  /**
   * @param {string} slot
   * @returns {View["homeGame"]}
   */
  homeGame(slot) {
    const { games } = this.host.store;
    if (this.host.isPage()) {
      const [name] = isLinkSlot(slot) ? games.ownNames() : [];
      return name ? { label: "backToOwn", name } : undefined;
    }
    const name = this.hostSlot !== slot && this.hostSlot && inSlot(this.hostSlot);
    return name && games.has(name) ? { label: "backToPuzzle", name } : undefined;
  }

  tree() {
    const { screens, appearance, notices, actions, isCovered, host } = this;
    const view = this.view();
    host.onDraw({ view, actions, screens: screens.leavable.map(({ name }) => name) });
    return (
      <RootContext.Provider value={host.root}>
        <WordsContext.Provider value={view.words}>
          <Shell
            {...{ view, actions, notices, isCovered }}
            screens={screens.open}
            awaited={screens.awaited}
            sizeClasses={appearance.sizeClasses}
          />
        </WordsContext.Provider>
      </RootContext.Provider>
    );
  }

  close() {
    this.renderer.close();
    this.host.store.items.onTrouble = () => {};
    this.screens.clear();
    this.notices.show();
    this.listeners.clear();
    this.appearance.close();
    this.audio?.close().catch(() => {});
    this.audio = undefined;
    this.feedback?.followMusic();
    this.controller.close();
  }
}
