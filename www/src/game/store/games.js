// Games in progress. Each mode and each link has a slot, and an unfinished game that loses its slot is set
// aside under a name of its own, so that no write discards a player's moves.
import { Game, inspect } from "../../engine/game.js";
import { fault, fingerprint, isObject } from "./storage.js";

/** @typedef {import("../../engine/engine.js").Options} Options */

/**
 * What the page knows about a game beyond its save.
 * @typedef {object} PageContext
 * @property {string} slot Where it is stored.
 * @property {Options} [asked] The options as they were given. `options` deal this very board again.
 * @property {import("../../engine/progress.js").Gains} [gains] What its win added to the player's progress.
 * @property {boolean} [isLate] A Daily that was begun after its date.
 * @property {import("../../modes/race/rival.js").Rival[]} [rivals] Those whom it is raced against. Any game may have them.
 * @property {number} [arcade] Its number among the boards of the arcade classic.
 * @property {boolean} [hasClimbed] Its win took the player up the ladder.
 */

/** @typedef {import("../../engine/engine.js").ModeRules & PageContext} Context */

/**
 * @typedef {object} Session
 * @property {Game} game
 * @property {Context} context
 * @property {number} [at] When the stored copy that it continues was last played. A new game has none.
 * @property {{text: string | null, moves: string}} [copy] That copy, as it was last read or written here.
 * @property {string} [from] The name that it was set aside under, until it is saved in its slot.
 * @property {boolean} [isUnsaved] Its last write did not reach storage.
 */

const IN_SLOT = "game-";
const SET_ASIDE = "earlier-";
const LINK = "link-";
const MOST_LINK_SLOTS = 30;
const MOST_SET_ASIDE = 50;
/** Two tabs that show one game never have quite the same clock. */
const CLOCK_SLACK_MS = 2000;

/**
 * The slot of a game that came from a link or from attributes.
 * @param {string} source
 */
export const linkSlot = (source) => LINK + fingerprint(source);

/** @param {string} slot */
export const isLinkSlot = (slot) => slot.startsWith(LINK);

/**
 * The name of a slot's item.
 * @param {string} slot
 */
export const inSlot = (slot) => IN_SLOT + slot;

/**
 * @param {Record<string, any>} item
 * @param {string} name
 * @returns {Session}
 */
export function sessionFrom({ version, at, elapsed_ms, save, rival, ...rest }, name) {
  const slot = name.startsWith(IN_SLOT) ? name.slice(IN_SLOT.length) : rest.slot;
  const context = /** @type {Context} */ ({ ...rest, slot, ...(rival && { rivals: [rival] }) });
  const hasOptions = [context.asked, context.options].every(
    (value) => value === undefined || isObject(value),
  );
  const { rivals = [{}] } = context;
  const hasRivals = Array.isArray(rivals) && rivals.length > 0 && rivals.every(isObject);
  if (!hasOptions || !hasRivals || typeof slot !== "string" || typeof save !== "string")
    throw fault("bad_data");
  return { game: new Game(context, save), context, at: Number(at) || 0 };
}

/**
 * What tells one game from another, whatever their clocks say.
 * @param {Session} session
 */
export function movesOf({ game }) {
  const { position, log_length, state } = game.snapshot;
  return [position, log_length, state.score, state.board].join();
}

export class Games {
  /** @param {import("./storage.js").Items} items */
  constructor(items) {
    this.items = items;
  }

  /**
   * The names of the games in slots and of those set aside, the latest first.
   * @param {string} text What their items must contain. It spares a search from loading every game.
   */
  names(text = "") {
    const names = this.items
      .names()
      .filter((name) => name.startsWith(IN_SLOT) || name.startsWith(SET_ASIDE))
      .filter((name) => this.items.getText(name)?.includes(text));
    const times = new Map(names.map((name) => [name, this.playedAt(name)]));
    return names.sort((a, b) => Number(times.get(b)) - Number(times.get(a)));
  }

  /** The slots of the player's own modes, the latest first. */
  ownNames() {
    return this.names().filter((name) => name.startsWith(IN_SLOT) && !name.startsWith(inSlot(LINK)));
  }

  namesSetAside() {
    return this.names().filter((name) => name.startsWith(SET_ASIDE));
  }

  /** @param {string} name */
  has(name) {
    return this.items.getText(name) !== null;
  }

  /**
   * Read without parsing the item, which may be large, or damaged.
   * @param {string} name
   * @param {"at" | "elapsed_ms"} field
   */
  number(name, field) {
    return Number(new RegExp(`"${field}":(\\d+)`).exec(this.items.getText(name) ?? "")?.[1] ?? 0);
  }

  /** @param {string} name */
  playedAt(name) {
    return this.number(name, "at");
  }

  /**
   * The caller frees the game.
   * @param {string} name
   */
  read(name) {
    const session = this.items.read(name, (item) => sessionFrom(item, name));
    if (session) this.noteCopy(name, session);
    return session;
  }

  /**
   * @param {string} name
   * @param {Session} session
   */
  noteCopy(name, session) {
    session.copy = { text: this.items.getText(name), moves: movesOf(session) };
  }

  /**
   * Whether its slot still has the copy that a game continues. The time alone cannot tell: with the computer's clock
   * put back, two tabs may stamp the same one.
   * @param {Session} session
   */
  continues({ context, at, copy }) {
    const name = inSlot(context.slot);
    if (!this.has(name) || at !== this.playedAt(name)) return false;
    if (!copy || copy.text === this.items.getText(name)) return true;
    const there = this.read(name);
    there?.game.free();
    return there?.copy?.moves === copy.moves;
  }

  /**
   * What a list of games shows of one.
   * @param {string} name
   */
  peek(name) {
    const session = this.read(name);
    return (
      session && {
        name,
        context: session.context,
        at: session.at ?? 0,
        game: inspect(session.game, (game) => game.snapshot),
      }
    );
  }

  /**
   * Reads a game in order to play it. Saving it then puts it in its slot.
   * @param {string} name
   * @returns {Session | undefined}
   */
  take(name) {
    const session = this.read(name);
    return !session || name.startsWith(IN_SLOT) ? session : { ...session, at: undefined, from: name };
  }

  /**
   * Whether another tab has played on in this game's slot.
   * @param {Session} session
   */
  isBehind(session) {
    const { game, context, at } = session;
    const name = inSlot(context.slot);
    if (at === undefined || !this.has(name)) return false;
    return (
      !this.continues(session) || this.number(name, "elapsed_ms") > game.clock().elapsed_ms + CLOCK_SLACK_MS
    );
  }

  /**
   * Stores a game in its slot. Unless it continues what is there, that is set aside if it is unfinished.
   * @param {Session} session
   * @returns {string | undefined} The name of the game that was set aside.
   */
  save(session) {
    const name = inSlot(session.context.slot);
    if (this.continues(session)) {
      this.stamp(session, name);
      this.write(name, session);
      return undefined;
    }
    // An import may have brought more than the limit. They are then dropped one for one, and not all at once.
    const most = Math.max(MOST_SET_ASIDE, this.namesSetAside().length);
    const replaced = this.vacate(name, session);
    this.stamp(session);
    this.write(name, session, replaced);
    if (session.from) this.items.remove(session.from, name);
    session.from = undefined;
    this.forgetOldLinks();
    const aside = this.namesSetAside();
    for (const oldest of aside.slice(most)) this.items.remove(oldest, ...aside.slice(0, most));
    return replaced;
  }

  /**
   * The order of play must hold even if the computer's clock is put back.
   * @param {Session} session
   * @param {string} [earlier] The name of a game that was played before it. By default, the latest of all.
   */
  stamp(session, earlier = this.names()[0]) {
    session.at = Math.max(Date.now(), this.playedAt(earlier) + 1);
    return session;
  }

  /**
   * Stores the time that has passed, which is no reason for another tab to catch up.
   * @param {Session} session
   */
  saveClock(session) {
    const name = inSlot(session.context.slot);
    const isAhead = session.game.clock().elapsed_ms >= this.number(name, "elapsed_ms");
    if (isAhead && this.continues(session)) this.write(name, session);
  }

  /**
   * @param {string} name
   * @param {Session} session
   * @param {string} [heir] The name under which what it overwrites was set aside.
   */
  write(name, session, heir) {
    const { game, at } = session;
    const { slot, rivals, ...context } = session.context;
    const item = {
      at,
      elapsed_ms: game.clock().elapsed_ms,
      ...(name.startsWith(SET_ASIDE) && { slot }),
      ...context,
      ...(rivals?.length === 1 ? { rival: rivals[0] } : { rivals }),
      save: game.write("game"),
    };
    session.isUnsaved = !this.items.write(name, item, heir);
    this.noteCopy(name, session);
  }

  /**
   * Keeps a game outside its slot, if there is anything in it to lose.
   * @param {Session} session
   * @param {number} [at] When it was played. By default now, or else an old game would be the first to be dropped.
   */
  setAside(session, at) {
    if (!session.game.snapshot.unfinished) return undefined;
    const name = SET_ASIDE + fingerprint(session.context.slot + movesOf(session));
    if (at === undefined) this.write(name, this.stamp({ ...session }));
    else if (!this.has(name)) this.write(name, { ...session, at });
    return name;
  }

  /**
   * Reading what is in the slot also keeps it, if it cannot be read.
   * @param {string} name
   * @param {Session} [next] What takes its place, which may be a copy of it.
   */
  vacate(name, next) {
    const old = this.read(name);
    const isCopy = old && next && movesOf(old) === movesOf(next);
    return old && inspect(old.game, () => (isCopy ? undefined : this.setAside(old)));
  }

  forgetOldLinks() {
    const links = this.names().filter((name) => name.startsWith(inSlot(LINK)));
    for (const name of links.slice(MOST_LINK_SLOTS)) this.items.remove(name, this.vacate(name));
  }
}
