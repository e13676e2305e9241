// Makes the parts of one element's game, and joins them. No part is handed this object: each tells it of a
// change through a callback, and views get a snapshot.

import { changesPosition } from "../../engine/effects.js";
import { Adviser } from "../../game/adviser.js";
import { inSlot, isLinkSlot } from "../../game/store/games.js";
import { Table } from "../../game/table.js";
import { MODES, modeOf } from "../../modes/modes.js";
import { chooseArt } from "../../ui/art/choose.js";
import { boardNames } from "../../ui/board/names.js";
import { dropStrayTaps } from "../../ui/double-tap.js";
import { RootContext, WordsContext } from "../../ui/hooks.js";
import { Listeners } from "../../ui/listeners.js";
import { rememberLast } from "../../ui/remember-last.js";
import { makeActions } from "./actions.js";
import { announcementOf } from "./announcements.js";
import { Appearance } from "./appearance.js";
import { Notices } from "./notices.js";
import { Renderer } from "./renderer.js";
import { ScreenStack } from "./screen-stack.js";
import { SCREENS } from "./screens.js";
import { Shell } from "./shell.jsx";
import { Sound, vibrate } from "./sound.js";

/** @typedef {import("../../game/store/games.js").Session} Session */
/** @typedef {import("../../engine/engine.js").Effect} Effect */
/** @typedef {import("./view.js").View} View */

/**
 * What the element gives its game, and what it is told in return.
 * @typedef {object} Host
 * @property {ShadowRoot} root
 * @property {import("../../game/store/store.js").Store} store
 * @property {import("../../ui/words/speaker.js").Speaker} speaker
 * @property {import("../../ui/art/pictures.js").Pictures} pictures
 * @property {() => string | null} language
 * @property {() => boolean} isPage The game is the whole of a tab, and the player's own.
 * @property {() => string | null} assignment Its title, if a teacher set the element's puzzle.
 * @property {import("./view.js").Actions["emit"]} emit
 * @property {(effects: Effect[], snapshot: View["game"]) => void} onEffects
 * @property {(view: View, screens: string[]) => void} onChange
 */

const MATCHES_TO_LEARN = 3;

export class App {
  listeners = new Listeners();
  sound = new Sound();
  /** The same names for the same words and faces, so that the cells need not be labelled again. */
  namesOf = rememberLast(boardNames);
  /** By an error in the element's attributes. */
  isCovered = false;
  isOpen = true;
  /** The slot of the puzzle that the host page set. @type {string | undefined} */
  hostSlot;

  /**
   * @param {Host} host
   * @param {Session} session
   */
  constructor(host, session) {
    const { root, store, speaker } = host;
    const update = () => this.update();
    this.host = host;
    this.renderer = new Renderer(root, () => this.tree());
    this.appearance = new Appearance(/** @type {HTMLElement} */ (root.host), update);
    this.notices = new Notices(update);
    this.screens = new ScreenStack(SCREENS, update);
    this.table = new Table(store, session, (context) => !modeOf(context).isWatched, update);
    this.adviser = new Adviser(this.table, () => store.settings.speed);
    this.actions = makeActions({
      store,
      table: this.table,
      adviser: this.adviser,
      notices: this.notices,
      screens: this.screens,
      words: () => speaker.words,
      play: (session) => this.play(session),
      catchUp: () => this.catchUp(),
      onSettings: () => this.applySettings(),
      isConfined: () => this.isConfined(),
      emit: host.emit,
    });

    dropStrayTaps(root, this.listeners);
    for (const type of ["pointerup", "keyup"])
      this.listeners.add(root, type, () => store.settings.sound === "on" && this.sound.unlock(), {
        capture: true,
      });
    this.listeners.add(document, "visibilitychange", () =>
      this.update(() => document.hidden || this.catchUp()),
    );
    this.listeners.add(window, "storage", () => document.hidden || this.catchUp());
    this.listeners.add(window, "pagehide", () => this.table.saveClock());
    this.update(() => {
      this.play(session);
      store.items.onTrouble = () => this.tellTroubles();
      this.tellTroubles();
    });
  }

  /** @param {() => void} [change] */
  update(change) {
    this.renderer.update(change);
  }

  /** @param {Session} session */
  play(session) {
    this.update(() => {
      this.adviser.stop();
      this.screens.set([]);
      this.notices.forgetGame();
      this.table.play(session);
      this.followMove();
    });
  }

  followMove() {
    const { table } = this;
    const next = modeOf(table.session.context).afterMove?.(table.snapshot);
    if (next) queueMicrotask(() => this.isOpen && table.act(next));
    this.adviser.think();
  }

  /** Goes on from where another tab has got to, and tells whether one had. */
  catchUp() {
    const before = this.table.snapshot;
    let wasBehind = false;
    if (!this.host.store.games.isBehind(this.table.session)) return false;
    this.update(() => {
      wasBehind = this.table.catchUp();
      this.adviser.stop();
      this.adviser.think();
      const { position, state } = this.table.snapshot;
      wasBehind &&= position !== before.position || String(state.board) !== String(before.state.board);
      if (wasBehind) this.notices.tell({ text: this.host.speaker.words.say("caughtUp") });
    });
    return wasBehind;
  }

  /** @param {boolean} isCovered */
  setCovered(isCovered) {
    this.isCovered = isCovered;
    this.update();
  }

  /** For a change of settings, or of words. */
  applySettings() {
    const { store, speaker, language } = this.host;
    speaker.choose(language(), store.settings);
    this.update(() => {
      this.notices.show();
      this.table.applySettings();
      this.table.refresh();
    });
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

  /**
   * The board calls this after anything has happened to the game, whoever caused it.
   * @param {Effect[]} effects
   * @param {import("../../modes/mode.js").Announce} announce
   */
  follow(effects, announce = announcementOf) {
    const { table, notices, host } = this;
    const { isWatched } = modeOf(table.session.context);
    this.update(() => {
      table.follow(effects);
      if (effects.some(changesPosition)) this.followMove();
      if (!isWatched && host.store.settings.lesson === "on" && table.snapshot.matches >= MATCHES_TO_LEARN)
        host.store.changeSettings({ lesson: "off" });
      const view = this.view();
      for (const effect of effects) {
        const { shown, spoken } = announce(effect, view);
        if (shown !== undefined) notices.show(shown ?? undefined);
        if (spoken) notices.speak(spoken);
        if (view.settings.sound === "on") this.sound.play(effect);
        if (view.settings.vibration === "on" && !view.look.still && !view.isAutoplaying) vibrate(effect);
        if (effect.type === "won" && !isWatched) for (const mode of MODES) mode.onWin?.(view, host.store);
      }
    });
    if (!isWatched) host.onEffects(effects, table.snapshot);
  }

  isConfined() {
    return this.host.assignment() !== null || Boolean(modeOf(this.table.session.context).isConfined);
  }

  /** @returns {View} */
  view() {
    const { table, adviser } = this;
    const { store, speaker, language } = this.host;
    const { context } = table.session;
    const mode = modeOf(context);
    const art = chooseArt(this.host.pictures, store.settings, {
      hash: this.host.isPage() ? table.snapshot.board_hash : undefined,
      chapter: mode.chapter?.(context),
    });
    return {
      game: table.snapshot,
      clock: table.clock,
      context,
      mode,
      settings: store.settings,
      progress: store.progress(),
      words: speaker.words,
      names: this.namesOf(speaker.words, table.snapshot.state.faces ? undefined : art.faces),
      look: this.appearance.look(store.settings, art),
      hostLanguage: language(),
      isHidden: table.isHidden,
      isConfined: this.isConfined(),
      assignment: mode.isConfined ? mode.title(context, speaker.words) : (this.host.assignment() ?? ""),
      isAutoplaying: adviser.isAutoplaying,
      owesHint: adviser.owesHint,
      displaced: table.displaced,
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
    const { table, screens, appearance, notices, actions, isCovered, host } = this;
    table.setHidden(document.hidden || appearance.isCollapsed || isCovered || screens.isInUse);
    const view = this.view();
    host.onChange(
      view,
      screens.leavable.map(({ name }) => name),
    );
    return (
      <RootContext.Provider value={host.root}>
        <WordsContext.Provider value={view.words}>
          <Shell
            {...{ view, actions, notices, isCovered }}
            store={host.store}
            game={table.game}
            screens={screens.open}
            awaited={screens.awaited}
            sizeClasses={appearance.sizeClasses}
            onEffects={(effects, announce) => this.follow(effects, announce)}
          />
        </WordsContext.Provider>
      </RootContext.Provider>
    );
  }

  close() {
    this.isOpen = false;
    this.renderer.close();
    this.host.store.items.onTrouble = () => {};
    this.adviser.stop();
    this.screens.set([]);
    this.notices.show();
    this.listeners.clear();
    this.appearance.close();
    this.sound.close();
    this.table.close();
  }
}
