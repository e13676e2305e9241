// A live room of any kind: who is in it, whether it can be reached, and whole states to and from its members.
import { bytesToHex, concatBytes, hexToBytes } from "@noble/hashes/utils.js";
import { loadLive } from "../engine/live.js";
import { Listeners } from "../ui/listeners.js";
import { Cipher, idOf, newIdentity } from "./cipher.js";
import { codeOf, invitation } from "./code.js";
import { Connection } from "./connection.js";
import * as packets from "./packets.js";
import { REPEAT_MS, Repeater } from "./repeater.js";

/** @typedef {import("./seats.js").Seat} Seat */
/** @typedef {import("./cipher.js").Channel} Channel */
/** @typedef {"connecting" | "open" | "offline" | "missing" | "hostAway" | "ended" | "noBroker" | "refused" | "newer"} Status */

/**
 * What a page gives a room.
 * @typedef {object} Place
 * @property {() => Promise<import("./broker.js").Broker | undefined>} broker It is asked again if it rejects.
 * @property {import("./seats.js").Seats} seats
 * @property {(code: string | undefined) => void} [showCode] In the page's address.
 */

/**
 * @typedef {object} Listener
 * @property {() => void} [change] Of the status or the kind.
 * @property {(state: Uint8Array) => void} [state]
 * @property {(bundle: Uint8Array) => void} [bundle]
 * @property {(from: string, message: Uint8Array) => void} [message] A friend's to all, or a pupil's to the host.
 */

/** In the order of their numbers, with which the host's state begins. */
const KINDS = /** @type {const} */ (["friends", "class"]);
/** How long a broker or a host may be silent before the player is told. */
const PATIENCE_MS = 8000;
const QUICK_MS = 250;
/** How long a host who has ended the room waits for a lost broker, to tell the others. */
const FAREWELL_MS = 30_000;

/**
 * @param {Place} place
 * @param {(typeof KINDS)[number]} kind
 */
export async function hostRoom(place, kind) {
  await loadLive();
  const identity = newIdentity();
  const seat = newSeat(codeOf(identity.publicKey), identity);
  return new Room(place, { ...seat, kind, hostKey: bytesToHex(identity.publicKey) });
}

/**
 * As whoever this device was in that room, which may be its host.
 * @param {Place} place
 * @param {string} code
 */
export async function joinRoom(place, code) {
  await loadLive();
  return new Room(place, place.seats.find(code) ?? newSeat(code, newIdentity()));
}

/** @type {(code: string, identity: ReturnType<typeof newIdentity>) => Seat} */
const newSeat = (code, { secretKey, publicKey }) => ({
  code,
  id: idOf(publicKey),
  secretKey: bytesToHex(secretKey),
});

export class Room {
  /** @type {Status} */
  status = "connecting";
  /** The host's newest. @type {Uint8Array | undefined} */
  state;
  /** The host's one large message. @type {Uint8Array | undefined} */
  bundle;
  /** Otherwise the screen that shows it closes it on leaving. */
  outlivesScreen = false;

  /** @type {Set<Listener>} */
  listeners = new Set();
  pageListeners = new Listeners();
  /** @type {Connection | undefined} */
  connection;
  /** @type {Uint8Array[]} */
  bundlePackets = [];
  /** When the connection last came or went. */
  changedAt = performance.now();
  hostHeardAt = -Infinity;
  wasOpen = false;
  isClosed = false;
  /** What no connection can mend, as far as is known. @type {"noBroker" | "newer" | "ended" | undefined} */
  obstacle;
  /** Sends what is left to say once there is a connection, and hangs up. @type {(() => void) | undefined} */
  farewell;
  repeaters = {
    state: new Repeater(QUICK_MS, (message) => this.post("state", message)),
    said: new Repeater(QUICK_MS, (message) => this.post("said", message)),
    sealed: new Repeater(REPEAT_MS, (message) => this.post("sealed", message)),
  };

  /**
   * @param {Place} place
   * @param {Seat} seat
   */
  constructor(place, seat) {
    this.place = place;
    this.seat = seat;
    this.code = seat.code;
    this.me = seat.id;
    this.link = invitation(seat.code);
    // Above the last visit's numbers, even if the clock has been put back.
    this.cipher = new Cipher(seat.code, hexToBytes(seat.secretKey), place.seats.sequenceOf(seat) + 2 ** 22);
    this.isHost = codeOf(this.cipher.publicKey) === seat.code;
    this.hold(true);
    place.seats.take(seat);
    place.showCode?.(seat.code);
    this.pageListeners.add(globalThis.window, "pagehide", () => this.hold(false));
    this.timer = setInterval(() => {
      this.hold(true);
      this.review();
    }, REPEAT_MS);
    this.connect();
  }

  /** It is not known until the host has first been heard. */
  get kind() {
    return this.seat.kind;
  }

  get hostId() {
    return this.seat.hostKey?.slice(0, this.me.length);
  }

  get kept() {
    return this.seat.kept;
  }

  /** Stores plain data with the seat, for after a reload. @param {unknown} kept */
  keep(kept) {
    this.seat.kept = kept;
    if (!this.isClosed) this.place.seats.save(this.seat);
  }

  /** @param {Listener} listener */
  listen(listener) {
    this.listeners.add(listener);
    return () => void this.listeners.delete(listener);
  }

  /** The host's state, for all to read. @param {Uint8Array} state */
  publish(state) {
    this.state = state;
    this.repeat("state", concatBytes(Uint8Array.of(KINDS.indexOf(this.kind ?? KINDS[0])), state));
  }

  /** The host's large message. A member takes only the first. Throws if it is too large. @param {Uint8Array} bundle */
  share(bundle) {
    this.bundlePackets = this.cipher.write("bundle", bundle);
    this.bundle = bundle;
    this.postBundle(this.bundlePackets);
  }

  /** A member's state, for the host alone. @param {Uint8Array} message */
  send(message) {
    this.repeat("sealed", message);
  }

  /** A friend's state, for all. @param {Uint8Array} message */
  say(message) {
    this.repeat("said", message);
  }

  /** For the host: ends the room for everyone, and clears what the broker retains. */
  end() {
    if (this.isClosed) return;
    const last = this.repeaters.state.message ?? new Uint8Array();
    const timer = setTimeout(() => this.connection?.close(), FAREWELL_MS);
    this.farewell = () => {
      clearTimeout(timer);
      this.post("end", last);
      this.connection?.send(packets.publish(this.topic("state"), new Uint8Array(), true));
      this.postBundle(this.bundlePackets.map(() => new Uint8Array()));
      this.connection?.close();
    };
    this.obstacle = "ended";
    this.review();
    this.close();
    this.place.seats.forget(this.seat);
    if (this.connection?.isOpen !== false) this.farewell();
  }

  /** Disconnects, after sending whatever is waiting. The seat is kept. */
  close() {
    if (this.isClosed) return;
    this.isClosed = true;
    clearInterval(this.timer);
    for (const repeater of Object.values(this.repeaters)) {
      if (!this.farewell) repeater.flush();
      repeater.stop();
    }
    if (!this.farewell) this.connection?.close();
    this.pageListeners.clear();
    this.cipher.free();
    this.hold(false);
    this.place.showCode?.(undefined);
  }

  /** @param {boolean} isHeld */
  hold(isHeld) {
    this.place.seats.hold(this.seat, isHeld, this.cipher.sequence);
  }

  /**
   * @param {keyof Room["repeaters"]} channel
   * @param {Uint8Array} message
   */
  repeat(channel, message) {
    if (!this.isClosed) this.repeaters[channel].set(message);
  }

  async connect() {
    const broker = await this.place.broker().catch(() => null);
    if (this.isClosed) return;
    if (broker === null) return void setTimeout(() => this.isClosed || this.connect(), REPEAT_MS);
    if (!broker) this.obstacle = "noBroker";
    else {
      this.link = invitation(this.code, broker.site);
      const handlers = { onChange: () => this.followConnection(), onPayload: this.hear.bind(this) };
      this.connection = new Connection(broker, handlers, this.isHost ? this.topic("state") : undefined);
    }
    this.review();
  }

  /** @param {string} name */
  topic(name) {
    return `llk/${bytesToHex(this.cipher.room.id)}/${name}`;
  }

  /** Those that this member listens to. @returns {Channel[]} */
  get channels() {
    if (this.isHost) return [this.kind === "class" ? "sealed" : "said"];
    /** @type {Channel[]} */
    const channels = ["state", "end"];
    if (this.kind !== "class") channels.push("said");
    if (this.kind !== "friends" && !this.bundle) channels.push("bundle");
    return channels;
  }

  followConnection() {
    const { connection } = this;
    if (connection?.isOpen) {
      if (this.farewell) return this.farewell();
      this.changedAt = performance.now();
      this.wasOpen = true;
      connection.send(packets.subscribe(this.channels.map((channel) => this.topic(`${channel}/#`))));
      // The broker may have restarted, and so retain nothing.
      this.postBundle(this.bundlePackets);
      for (const repeater of Object.values(this.repeaters)) repeater.flush();
    }
    this.review();
  }

  /**
   * @param {Channel} channel
   * @param {Uint8Array} message
   */
  post(channel, message) {
    const { hostKey } = this.seat;
    if (!this.connection?.isOpen || (channel === "sealed" && !hostKey)) return;
    const sealedTo = channel === "sealed" ? hexToBytes(String(hostKey)) : undefined;
    const [packet] = this.cipher.write(channel, message, sealedTo);
    this.connection.send(packets.publish(this.topic(channel), packet, channel === "state"));
  }

  /** @param {Uint8Array[]} parts */
  postBundle(parts) {
    for (const [index, part] of parts.entries())
      this.connection?.send(packets.publish(this.topic(`bundle/${index}`), part, true));
  }

  /** @param {Uint8Array} packet */
  hear(packet) {
    if (this.isClosed || this.obstacle === "ended") return;
    for (const repeater of Object.values(this.repeaters)) repeater.catchUp();
    const wanted = this.channels;
    const heard = this.cipher.read(packet, wanted);
    // Anyone could send that, so it counts only until the host is heard.
    if (heard === "other_version" && !this.kind) this.obstacle = "newer";
    if (typeof heard !== "object") return;
    const { channel, sender, message } = heard;
    if (channel === "state" || channel === "end") this.hearHost(sender, message, channel === "end");
    else if (channel === "bundle") {
      this.bundle = message;
      this.tell((listener) => listener.bundle?.(message));
    } else if (idOf(sender) !== this.me) this.tell((listener) => listener.message?.(idOf(sender), message));
    for (const done of wanted.filter((name) => !this.channels.includes(name)))
      this.connection?.send(packets.unsubscribe(this.topic(`${done}/#`)));
  }

  /**
   * @param {Uint8Array} hostKey
   * @param {Uint8Array} message
   * @param {boolean} isLast
   */
  hearHost(hostKey, message, isLast) {
    const [kind, state] = [KINDS[message[0]], message.subarray(1)];
    const isFirst = kind && !this.kind;
    this.hostHeardAt = performance.now();
    this.obstacle = isLast ? "ended" : kind ? undefined : "newer";
    if (isFirst) {
      Object.assign(this.seat, { kind, hostKey: bytesToHex(hostKey) });
      this.place.seats.save(this.seat);
      this.repeaters.sealed.flush();
    }
    if (kind) {
      this.state = state;
      this.tell((listener) => listener.state?.(state));
    }
    if (isLast) {
      for (const repeater of Object.values(this.repeaters)) repeater.stop();
      this.connection?.close();
    }
    this.review(isFirst);
  }

  /** @returns {Status} */
  findStatus() {
    const now = performance.now();
    const isRecent = now - this.changedAt < PATIENCE_MS;
    if (this.obstacle) return this.obstacle;
    if (this.connection?.isRefused) return "refused";
    if (!this.connection?.isOpen) return isRecent && !this.wasOpen ? "connecting" : "offline";
    if (this.isHost || now - this.hostHeardAt < PATIENCE_MS) return "open";
    if (isRecent || now - this.connection.downloadingAt < PATIENCE_MS) return "connecting";
    return this.kind ? "hostAway" : "missing";
  }

  review(hasChanged = false) {
    const before = this.status;
    this.status = this.findStatus();
    if (!this.isClosed && (hasChanged || this.status !== before))
      this.tell((listener) => listener.change?.());
  }

  /** @param {(listener: Listener) => void} call */
  tell(call) {
    for (const listener of [...this.listeners]) call(listener);
  }
}
