// Who this device is in each room, so that a reload, or a second scan of the invitation, comes back as the same person.
import { fault, Items } from "../game/store/storage.js";

/**
 * @typedef {object} Seat
 * @property {string} code
 * @property {string} id
 * @property {string} secretKey In hexadecimal, as is `hostKey`.
 * @property {"friends" | "class"} [kind]
 * @property {string} [hostKey]
 * @property {any} [kept] Whatever the room's own rules keep.
 */

const SEAT = "room-";
/** Begins the name of a small item that says when a seat was last in use, and whether it still was a moment ago. */
const USE = "in-room-";
const HELD_MS = 10_000;
const KEPT_MS = 3 * 24 * 3600_000;

/** @param {Pick<Seat, "code" | "id">} seat */
const nameOf = ({ code, id }) => `${code}-${id}`;

/** @param {Seat} seat */
const isHosts = ({ hostKey, id }) => hostKey?.startsWith(id);

/** @param {Record<string, any>} item */
function checkSeat(item) {
  if (!/^[\da-f]{64}$/.test(item.secretKey)) throw fault("bad_data");
  return /** @type {Seat} */ (item);
}

export class Seats {
  /** @param {Items} items */
  constructor(items = new Items(null)) {
    this.items = items;
  }

  /** The name of the seat that this tab last had. */
  get own() {
    return this.items.attempt(() => sessionStorage.getItem(`${this.items.prefix}room`)) ?? "";
  }

  /** The code of the room for friends that this tab last hosted, unless it has ended it. */
  get hostedCode() {
    const seat = this.items.read(SEAT + this.own, checkSeat);
    return seat?.kind === "friends" && isHosts(seat) ? seat.code : undefined;
  }

  /** @param {string} name */
  useOf(name) {
    return this.items.read(USE + name, (item) => item) ?? { at: 0, isHeld: false };
  }

  /**
   * This tab's seat in a room, or one that no other tab is using. A pupil has one seat, however many tabs they open.
   * @param {string} code
   */
  find(code) {
    const names = this.items.namesFrom(`${SEAT}${code}-`).map((name) => name.slice(SEAT.length));
    const seats = names.flatMap((name) => this.items.read(SEAT + name, checkSeat) ?? []);
    const isFree = (/** @type {Seat} */ seat) => {
      const { at, isHeld } = this.useOf(nameOf(seat));
      const isPupil = seat.kind === "class" && !isHosts(seat);
      return isPupil || !isHeld || Date.now() - at > HELD_MS;
    };
    // A copy of a tab, or a frame in it, has its `own` too. A page that crashed never let go of it.
    const own = seats.find((seat) => nameOf(seat) === this.own);
    const [visit] = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType("navigation"));
    return own && (visit?.type === "reload" || isFree(own)) ? own : seats.find(isFree);
  }

  /** The seats that were in use that lately, and that this tab could take. @param {number} ms */
  recent(ms) {
    const names = this.items.namesFrom(SEAT).map((name) => name.slice(SEAT.length));
    return names.flatMap(
      (name) => (Date.now() - this.useOf(name).at < ms && this.find(name.split("-")[0])) || [],
    );
  }

  /** Makes it this tab's, and forgets those of long ago. @param {Seat} seat */
  take(seat) {
    this.save(seat);
    this.items.attempt(() => sessionStorage.setItem(`${this.items.prefix}room`, nameOf(seat)));
    for (const name of this.items.namesFrom(SEAT).map((item) => item.slice(SEAT.length)))
      if (Date.now() - this.useOf(name).at > KEPT_MS) this.remove(name);
  }

  /**
   * @param {Seat} seat
   * @param {boolean} isHeld A hold lapses, unless it is renewed every few seconds.
   * @param {number} sequence Of its latest message.
   */
  hold(seat, isHeld, sequence) {
    this.items.write(USE + nameOf(seat), { at: Date.now(), isHeld, sequence });
  }

  /** @param {Seat} seat */
  sequenceOf(seat) {
    return Number(this.useOf(nameOf(seat)).sequence) || 0;
  }

  /** @param {Seat} seat */
  save(seat) {
    this.items.write(SEAT + nameOf(seat), seat);
  }

  /** @param {Seat} seat */
  forget(seat) {
    this.remove(nameOf(seat));
  }

  /** @param {string} name */
  remove(name) {
    for (const start of [SEAT, USE]) this.items.remove(start + name);
  }
}
