// The controller: it holds the present game, and keeps the parts of the page in step with it.

import { click, internal_details, internal_set_hidden, pause, state } from "#wasm";
import { Adviser } from "./adviser.js";
import { BoardView, movesTiles } from "./board/board-view.js";
import { handleKey } from "./commands.js";
import { Dialog } from "./dialogs/dialog.js";
import { LabDoor } from "./lab-door.js";
import { Replay } from "./replay.js";
import { recordWin } from "./results.js";
import { applyStuckSetting } from "./sessions.js";
import { isLinkSlot } from "./store/games.js";
import { announce, tellStorageTroubles } from "./ui/announce.js";
import { Appearance } from "./ui/appearance.js";
import { Controls } from "./ui/controls.js";
import { Curtain } from "./ui/curtain.js";
import { h, Listeners, setInert } from "./ui/dom.js";
import { Notice } from "./ui/notice.js";
import { Sound } from "./ui/sound.js";
import { standingMessage } from "./ui/standing.js";
import { WayBack } from "./way-back.js";
import { languageOf, Words } from "./words/words.js";

/** @typedef {import("./sessions.js").Session} Session */

const ONLY_SELECTS = ["selected", "deselected", "different", "detour", "boxed"];
const MATCHES_TO_LEARN = 3;

export class App {
  listeners = new Listeners();
  sound = new Sound();
  adviser = new Adviser(this);
  controls = new Controls(this);
  notice = new Notice(this);
  curtain = new Curtain(this);
  dialog = new Dialog(this);
  lab = new LabDoor(this);
  wayBack = new WayBack(this);
  /** @type {Replay | undefined} */
  replay;
  /** The element is not laid out, as in a closed tab of the host page. */
  isCollapsed = false;
  isCovered = false;
  isHidden = false;

  /**
   * @param {import("./element.js").GameElement} host
   * @param {ShadowRoot} shadow
   * @param {import("./store/store.js").Store} store
   * @param {Session} session
   */
  constructor(host, shadow, store, session) {
    this.host = host;
    this.shadow = shadow;
    this.store = store;
    this.game = session.game;
    this.context = session.context;
    this.state = state(this.game);
    this.details = internal_details(this.game);
    this.words = new Words(languageOf(host.getAttribute("lang"), store.settings.language));

    /** @type {import("./board/board-view.js").Handlers} */
    this.boardHandlers = {
      onPick: (cell) => this.pick(cell),
      onEffects: (effects) => this.react(effects),
      onHold: (cell) => this.light(cell),
    };
    this.board = new BoardView(this, this.game);
    this.board.element.append(this.curtain.element);
    this.table = h(
      "div",
      { class: "table" },
      this.controls.top,
      this.notice.element,
      this.board.element,
      this.controls.tools,
    );
    this.root = h(
      "div",
      { class: "game", tabindex: -1, role: "group" },
      this.table,
      this.dialog.element,
      this.notice.speaker,
    );
    this.root.addEventListener("keydown", (event) => handleKey(this, event));
    for (const type of ["pointerup", "keyup"])
      this.root.addEventListener(type, () => this.sound.unlock(), true);
    shadow.append(this.root);
    this.appearance = new Appearance(this);

    this.listeners.add(document, "visibilitychange", () => this.updateHidden());
    this.listeners.add(window, "pagehide", () => store.games.touch(this));
    store.items.onTrouble = () => tellStorageTroubles(this);
    this.play(session);
    tellStorageTroubles(this);
  }

  /**
   * Takes over a game, and frees the last one.
   * @param {Session} session
   */
  play(session) {
    const { game, context } = session;
    const last = this.game;
    this.lab.close();
    this.dialog.close();
    this.adviser.stop();
    this.replay?.destroy();
    if (last !== game) this.store.games.touch(this);
    Object.assign(this, { game, context });
    this.replay = context.mode === "replay" ? new Replay(this) : undefined;
    applyStuckSetting(session, this.store.settings.stuck === "wait");

    this.board.show(game, this.boardHandlers);
    if (last !== game) last.free();
    this.controls.tools.hidden = Boolean(this.replay);
    if (this.replay) this.table.append(this.replay.element);
    this.replay?.build();
    this.curtain.reset();
    this.notice.forgetGame();
    this.store.games.write(session);
    this.updateHidden();
    this.adviser.think();
    // A countdown must not run while its player is still finding their place.
    if (this.details.time_left_ms !== null && this.state.elapsed_ms > 1000) pause(game);
  }

  /**
   * Plays a game that the player chose.
   * @param {Session} session
   */
  switchTo(session) {
    if (!isLinkSlot(session.context.slot)) this.host._page?.onLeaveLink();
    this.wayBack.remember(session);
    this.play(session);
  }

  /** @param {string} slot */
  resume(slot) {
    const session = this.store.games.read(slot);
    if (session) this.switchTo(session);
  }

  /** @param {import("#wasm").Cell} cell */
  pick([row, col]) {
    if (this.replay) return;
    this.adviser.setAutoplay(false);
    click(this.game, row, col);
  }

  /** @param {import("#wasm").Cell} cell */
  light([row, col]) {
    const kind = this.state.board[row]?.[col];
    if (!kind || this.state.status === "paused") return;
    const name = this.words.tile(kind, this.store.settings.tiles === "numbers");
    this.notice.tell({ text: this.words.say("lit", name, this.board.stage.light(row, col)) });
  }

  /**
   * The game calls this after anything has happened to it, whoever caused it.
   * @param {import("#wasm").InternalEffect[]} effects
   */
  react(effects) {
    const types = effects.map((effect) => effect.type);
    this.readGame();
    const { state, details, store } = this;
    if (movesTiles(effects)) this.adviser.think();
    if (!this.replay) {
      if (types.includes("won")) recordWin(this);
      if (types.some((type) => !ONLY_SELECTS.includes(type))) store.games.write(this);
      if (store.settings.lesson === "on" && details.matches >= MATCHES_TO_LEARN)
        store.changeSettings({ lesson: "off" });
    }
    for (const effect of effects) announce(this, effect);
    this.render();
    if (!this.replay) this.host._emit(types, { state, assisted: details.assisted });
  }

  readGame() {
    this.state = state(this.game);
    this.details = internal_details(this.game);
  }

  refresh() {
    this.readGame();
    this.render();
  }

  render() {
    if (!this.lab.isOpen) this.board.grid.update(this.state);
    this.controls.update();
    this.curtain.update();
    this.notice.setStanding(standingMessage(this));
  }

  /** The clock stops whenever the player cannot see the board. */
  updateHidden() {
    this.isHidden =
      document.hidden ||
      this.isCollapsed ||
      this.isCovered ||
      this.dialog.isOpen ||
      this.lab.isOpen ||
      Boolean(this.replay);
    internal_set_hidden(this.game, this.isHidden);
    if (document.hidden) this.store.games.touch(this);
    this.refresh();
  }

  /** @param {boolean} isCovered By an error in the element's attributes. */
  setCovered(isCovered) {
    if (isCovered === this.isCovered) return;
    this.isCovered = isCovered;
    setInert(this.root, isCovered);
    this.updateHidden();
  }

  /** @param {boolean} isOpen */
  showLab(isOpen) {
    if (isOpen) this.lab.open();
    else this.lab.close();
  }

  /** @param {string | null} tag */
  setLanguage(tag) {
    this.words = new Words(languageOf(tag, this.store.settings.language));
    const { words } = this;
    this.root.lang = words.tag;
    this.root.setAttribute("aria-label", words.say("title"));
    this.host._page?.onLanguage(words.tag, words.say("title"));
    this.controls.build();
    this.replay?.build();
    this.board.relabel();
    this.notice.tell();
    this.dialog.rebuild();
    this.lab.reopen();
    this.refresh();
  }

  /** @param {Partial<import("./store/settings.js").Settings>} change */
  changeSettings(change) {
    this.store.changeSettings(change);
    applyStuckSetting(this, this.store.settings.stuck === "wait");
    this.appearance.apply();
    if (change.tiles) this.board.relabel();
    if (change.language) this.setLanguage(null);
    this.refresh();
  }

  /**
   * Rebuilds something that may hold the keyboard's focus, without losing the keys.
   * @param {() => void} rebuild
   */
  keepingFocus(rebuild) {
    const focused = this.shadow.activeElement;
    rebuild();
    if (focused && !focused.isConnected) this.root.focus({ preventScroll: true });
  }

  destroy() {
    this.lab.close();
    this.store.games.touch(this);
    this.adviser.stop();
    this.replay?.destroy();
    this.notice.tell();
    this.controls.stopClock();
    this.listeners.clear();
    this.appearance.destroy();
    this.sound.close();
    this.board.destroy();
    this.game.free();
    this.root.remove();
  }
}
