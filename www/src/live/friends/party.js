// One friend's part in a room: it passes messages, taps and the time to the rules, and keeps what they say. It needs no DOM.
import { base64 } from "@scure/base";
import { puzzleOf } from "../../engine/game.js";
import { Friends, friendsSizes } from "../../engine/live.js";
import { Mirror } from "./mirror.js";

/**
 * What the link that opened the room asked for.
 * @typedef {object} Linked
 * @property {string} puzzle The first race's.
 * @property {import("../../engine/engine.js").Options} [options] To deal others like it. A given board has none.
 */

const TICK_MS = 200;
/** The size of a board that a link deals, and of one that it gives. They come after the rules' own. */
export const [LINKED, GIVEN] = [100, 101];

const freshSeed = () => crypto.getRandomValues(new Uint32Array(2)).join("-");

/** @param {unknown} text */
function bytesOf(text) {
  try {
    return base64.decode(String(text));
  } catch {
    return new Uint8Array();
  }
}

export class Party {
  /** Of each racer, by id. @type {Map<string, Mirror>} */
  mirrors = new Map();
  onChange = () => {};
  /** Of this player's own picks. @type {(effects: import("../../engine/engine.js").Effect[]) => void} */
  onEffects = () => {};
  /** What was last sent and shown, as text to compare. */
  last = { message: "", shown: "" };
  isClosed = false;

  /** This player's game, as the public exports take it. It allows only picks. */
  handle = {
    _dispatch: (/** @type {import("../../engine/engine.js").Action} */ action) => this.dispatch(action),
    _ask: (/** @type {string} */ question, /** @type {Uint8Array | undefined} */ verdict) =>
      this.own?.exported._ask(question, verdict),
    free() {},
  };

  /**
   * @param {import("../room.js").Room} room
   * @param {string} name
   * @param {Linked} [linked]
   */
  constructor(room, name, linked) {
    const { kept } = room;
    this.room = room;
    /** @type {Linked | undefined} */
    this.linked = kept ? kept.linked : linked;
    this.rules = new Friends(room.me, room.isHost, bytesOf(kept?.rules), Date.now());
    this.shown = this.rules.shown();
    this.stopListening = room.listen({
      state: (state) => this.act((rules) => rules.hear_state(state)),
      message: (from, report) => this.act((rules) => rules.hear_report(from, report)),
    });
    this.timer = setInterval(() => this.act(), TICK_MS);
    this.act((rules) => {
      if (!kept) rules.set_name(name);
      if (!kept && linked) rules.set_up(linked.options ? LINKED : GIVEN, 0, false);
      if (room.state) rules.hear_state(room.state);
    });
  }

  /** There is none while this player is not in a race. */
  get own() {
    return this.mirrors.get(this.room.me)?.game;
  }

  get exported() {
    return this.own && this.handle;
  }

  /** Those that the host may choose among. */
  get sizes() {
    const { linked } = this;
    return [...(linked ? [linked.options ? LINKED : GIVEN] : []), ...friendsSizes().keys()];
  }

  /** Tells the rules the time, and then anything else. @param {(rules: Friends) => unknown} [change] */
  act(change) {
    const { rules, room, last } = this;
    if (this.isClosed) return;
    rules.tick(Date.now(), room.status === "open");
    change?.(rules);
    const message = rules.message();
    const isNews = String(message) !== last.message;
    // What is kept comes first, so that a reload never takes back what others have heard.
    if (change || isNews) room.keep({ rules: base64.encode(rules.kept()), linked: this.linked });
    if (isNews) room[room.isHost ? "publish" : "say"](message);
    const shown = rules.shown();
    this.last = { message: String(message), shown: JSON.stringify(shown) };
    if (!change && this.last.shown === last.shown) return;
    if (shown.round !== this.shown.round) this.dropMirrors();
    this.shown = shown;
    this.followGames();
    this.onChange();
  }

  followGames() {
    const { players, phase, size } = this.shown;
    for (const { id, deeds } of players.filter(({ place }) => place !== null)) {
      // A puzzle is never drawn turned, as a small board would be to suit its own corner of the screen.
      const mode = id === this.room.me && size !== GIVEN ? "race" : "puzzle";
      const mirror = this.mirrors.get(id) ?? new Mirror(this.rules, id, mode);
      this.mirrors.set(id, mirror);
      if (id !== this.room.me) mirror.replay(deeds);
      mirror.follow(phase === "counting");
    }
  }

  /** @param {import("../../engine/engine.js").Action} action */
  dispatch(action) {
    this.act();
    const { own } = this;
    if (!own || this.shown.phase !== "playing" || !["pick", "deselect"].includes(action.type))
      return action.type === "pick" ? { type: "ignored" } : action.type === "hint" ? null : false;
    const { reply, effects } = own.dispatch(action);
    this.onEffects(effects);
    const match = effects.find((effect) => effect.type === "matched");
    if (match) this.act((rules) => rules.play(match.cells[0], match.cells[1]));
    else this.onChange();
    return reply;
  }

  /** For the host. @param {boolean} isUpright */
  start(isUpright) {
    const { options, puzzle = "" } = this.linked ?? {};
    const linkedBoard = () =>
      options && this.shown.round > 0
        ? puzzleOf({ mode: "puzzle", options: { ...options, seed: freshSeed() } })
        : puzzle;
    this.act((rules) => rules.start(rules.deal(freshSeed(), isUpright) ?? linkedBoard()));
  }

  dropMirrors() {
    for (const { game } of this.mirrors.values()) game.free();
    this.mirrors.clear();
  }

  /** A guest gives up their seat. A host's room waits for them, unless they end it. */
  close() {
    this.onChange = () => {};
    if (!this.room.isHost) this.act((rules) => rules.leave());
    this.isClosed = true;
    clearInterval(this.timer);
    this.stopListening();
    this.dropMirrors();
    this.rules.free();
  }
}
