// A connection to a broker that keeps coming back. What is sent while it is down is dropped.
import { bytesToHex, randomBytes } from "@noble/hashes/utils.js";
import { Listeners } from "../ui/listeners.js";
import * as packets from "./packets.js";

/** After this much silence the broker is pinged, and after as much again the connection is given up. */
const SILENCE_MS = 5000;
const FIRST_RETRY_MS = 400;
const LAST_RETRY_MS = 3000;
const LONGEST_PACKET = 80_000;
/** Debian's mosquitto writes only so much to a socket each time that it wakes, which if it is idle is ten times a second. */
const BYTES_PER_WAKING = 4096;
const WAKING_MS = 8;
/** The codes of a CONNACK for a wrong password, and for a client that is not authorised. */
const REFUSALS = [4, 5];

/**
 * @typedef {object} Handlers
 * @property {() => void} onChange It has opened, closed or been refused.
 * @property {(payload: Uint8Array) => void} onPayload
 */

export class Connection {
  isOpen = false;
  isRefused = false;
  /** @type {WebSocket | undefined} */
  socket;
  retryMs = FIRST_RETRY_MS;
  timer = 0;
  /** When a part of a large message last came. All else is queued behind the rest of it. */
  downloadingAt = -Infinity;
  wakingTimer = 0;
  listeners = new Listeners();

  /**
   * @param {import("./broker.js").Broker} broker
   * @param {Handlers} handlers
   * @param {string} [will] See `packets.connect`.
   */
  constructor(broker, handlers, will) {
    this.broker = broker;
    this.handlers = handlers;
    this.will = will;
    // A phone that wakes may hold a socket that died long ago.
    const wake = () => globalThis.document.hidden || (this.isOpen ? this.ping() : this.socket || this.dial());
    this.listeners.add(globalThis.window, "online", wake);
    this.listeners.add(globalThis.document, "visibilitychange", wake);
    this.after(0, () => this.dial());
  }

  /**
   * There is one timer, for whatever is due next.
   * @param {number} ms
   * @param {() => void} work
   */
  after(ms, work) {
    clearTimeout(this.timer);
    this.timer = setTimeout(work, ms);
  }

  dial() {
    this.after(2 * SILENCE_MS, () => this.drop());
    try {
      this.socket = new WebSocket(this.broker.url, "mqtt");
    } catch {
      // The browser forbids it, as it does ws: on a page from https:.
      this.isRefused = true;
      return this.drop();
    }
    const { socket } = this;
    const reader = new packets.PacketReader(LONGEST_PACKET);
    socket.binaryType = "arraybuffer";
    // A client id that came twice would evict its other user.
    socket.onopen = () => socket.send(packets.connect(bytesToHex(randomBytes(11)), this.broker, this.will));
    socket.onclose = () => this.drop();
    socket.onerror = () => {};
    socket.onmessage = ({ data }) => {
      this.after(SILENCE_MS, () => this.ping());
      for (const { type, body } of reader.read(new Uint8Array(data))) {
        if (socket !== this.socket) return;
        if (body.length > LONGEST_PACKET / 2) {
          this.downloadingAt = performance.now();
          this.wakeBroker(Math.ceil(body.length / BYTES_PER_WAKING));
        }
        if (type === packets.PUBLISH) this.handlers.onPayload(packets.payloadOf(body));
        else if (type === packets.CONNACK) this.answered(body[1]);
      }
    };
  }

  /** @param {number} code */
  answered(code) {
    this.isRefused = REFUSALS.includes(code);
    if (code !== 0) return this.drop();
    this.isOpen = true;
    this.retryMs = FIRST_RETRY_MS;
    this.handlers.onChange();
  }

  /** Hurries the next part of a large message. @param {number} times */
  wakeBroker(times) {
    clearTimeout(this.wakingTimer);
    this.send(packets.PING);
    if (times > 0 && this.isOpen) this.wakingTimer = setTimeout(() => this.wakeBroker(times - 1), WAKING_MS);
  }

  ping() {
    this.send(packets.PING);
    const unsent = this.socket?.bufferedAmount ?? 0;
    // On a slow line the ping may be queued behind a large message.
    const isSending = () => unsent > LONGEST_PACKET && Number(this.socket?.bufferedAmount) < unsent;
    this.after(SILENCE_MS, () => (isSending() ? this.ping() : this.drop()));
  }

  /** A class that lost its broker does not come back all in one instant. */
  drop() {
    this.hangUp();
    this.after(this.retryMs * (0.5 + Math.random()), () => this.dial());
    this.retryMs = Math.min(2 * this.retryMs, LAST_RETRY_MS);
    this.handlers.onChange();
  }

  hangUp() {
    if (this.socket) Object.assign(this.socket, { onopen: null, onclose: null, onmessage: null }).close();
    this.socket = undefined;
    this.isOpen = false;
  }

  /** @param {Uint8Array<ArrayBuffer>} packet */
  send(packet) {
    if (this.isOpen) this.socket?.send(packet);
  }

  close() {
    clearTimeout(this.timer);
    this.listeners.clear();
    this.hangUp();
  }
}
