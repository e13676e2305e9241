// A room's cryptography. It is all @noble's, since a page from plain http has no `crypto.subtle`. See docs/formats.md.
import { xchacha20poly1305 } from "@noble/ciphers/chacha.js";
import { managedNonce } from "@noble/ciphers/utils.js";
import { ed25519, x25519 } from "@noble/curves/ed25519.js";
import { hkdf } from "@noble/hashes/hkdf.js";
import { pbkdf2 } from "@noble/hashes/pbkdf2.js";
import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, concatBytes, utf8ToBytes } from "@noble/hashes/utils.js";
import { Gate, protocol, screenPacket, writeHeader } from "../engine/live.js";
import { rememberLast } from "../ui/remember-last.js";
import { codeOf } from "./code.js";

/** In the order of their numbers. The first three are the host's. */
const CHANNELS = /** @type {const} */ (["state", "bundle", "end", "said", "sealed"]);
/** @typedef {(typeof CHANNELS)[number]} Channel */

/** A code has only 60 bits, so each guess at it is made to cost. */
const STRETCH_ROUNDS = 10_000;
const MOST_SHARED_KEYS = 1000;

const box = managedNonce(xchacha20poly1305);

const roomSecrets = rememberLast((/** @type {string} */ code) => {
  const root = pbkdf2(sha256, code, "lianliankan room", { c: STRETCH_ROUNDS, dkLen: 32 });
  const derive = (/** @type {string} */ use, /** @type {number} */ length) =>
    hkdf(sha256, root, undefined, utf8ToBytes(use), length);
  return { id: derive("id", 16), key: derive("key", 32) };
});

/** @param {Uint8Array} publicKey */
export const idOf = (publicKey) => bytesToHex(publicKey.subarray(0, 8));

export const newIdentity = () => ed25519.keygen();

/** One member's way into and out of one room. */
export class Cipher {
  gate = new Gate();
  /** By the other side's public key. @type {Map<string, Uint8Array>} */
  sharedKeys = new Map();

  /**
   * @param {string} code
   * @param {Uint8Array} secretKey
   * @param {number} sequence Above any that this member has used in the room.
   */
  constructor(code, secretKey, sequence) {
    this.code = code;
    this.room = roomSecrets(code);
    this.secretKey = secretKey;
    this.publicKey = ed25519.getPublicKey(secretKey);
    this.sequence = sequence;
  }

  /** The key that only this member and that one can work out. @param {Uint8Array} other */
  sharedWith(other) {
    const name = bytesToHex(other);
    const { toMontgomery, toMontgomerySecret } = ed25519.utils;
    const agree = () => x25519.getSharedSecret(toMontgomerySecret(this.secretKey), toMontgomery(other));
    const key = this.sharedKeys.get(name) ?? hkdf(sha256, agree(), this.room.id, utf8ToBytes("seal"), 32);
    if (this.sharedKeys.size >= MOST_SHARED_KEYS) this.sharedKeys.clear();
    this.sharedKeys.set(name, key);
    return key;
  }

  /**
   * A message as packets, one for each part.
   * @param {Channel} channel
   * @param {Uint8Array} message
   * @param {Uint8Array} [hostKey] To seal it to.
   */
  write(channel, message, hostKey) {
    const [version, partBytes, mostParts] = protocol();
    const parts = Math.ceil(message.length / partBytes) || 1;
    if (parts > (channel === "bundle" ? mostParts : 1))
      throw Object.assign(new Error("The message is too large for a room."), { code: "too_large" });
    // It follows the clock, so that two tabs with one seat are both heard.
    this.sequence = Math.max(this.sequence + 1, 1000 * Date.now());
    const { sequence } = this;
    return Array.from({ length: parts }, (_, part) => {
      const header = writeHeader(CHANNELS.indexOf(channel), this.publicKey, sequence, part, parts);
      const body = message.subarray(part * partBytes, (part + 1) * partBytes);
      const proved = hostKey
        ? [box(this.sharedWith(hostKey), header).encrypt(body)]
        : [body, ed25519.sign(concatBytes(this.room.id, header, body), this.secretKey)];
      return concatBytes(Uint8Array.of(version), box(this.room.key).encrypt(concatBytes(header, ...proved)));
    });
  }

  /**
   * The message that a packet completes, if it is sound, new and from whom it says.
   * @param {Uint8Array} packet
   * @param {readonly Channel[]} wanted
   * @returns {{channel: Channel, sender: Uint8Array, message: Uint8Array} | "other_version" | undefined}
   */
  read(packet, wanted, now = performance.now()) {
    const screening = screenPacket(packet.length, packet[0]);
    if (screening !== "sound") return screening === "other_version" ? screening : undefined;
    const frame = unlessFalse(() => box(this.room.key).decrypt(packet.subarray(1)));
    const admitted = frame && wanted.includes(CHANNELS[frame[0]]) && this.gate.admit(frame, now);
    if (!admitted) return undefined;
    const [channel, sender] = [CHANNELS[admitted.channel], admitted.sender()];
    const body = frame.subarray(admitted.body_start, admitted.body_end);
    const prove = () => {
      if (channel === "sealed")
        return box(this.sharedWith(sender), frame.subarray(0, admitted.body_start)).decrypt(body);
      if (channel !== "said" && codeOf(sender) !== this.code) return undefined;
      const signed = concatBytes(this.room.id, frame.subarray(0, admitted.body_end));
      const signature = frame.subarray(admitted.body_end);
      return ed25519.verify(signature, signed, sender, { zip215: false }) ? body : undefined;
    };
    const message = this.gate.settle(admitted, unlessFalse(prove), now);
    return message && { channel, sender, message };
  }

  free() {
    this.gate.free();
  }
}

/** The library throws at a false tag, or a key that is no point of the curve. @param {() => Uint8Array | undefined} open */
function unlessFalse(open) {
  try {
    return open();
  } catch {
    return undefined;
  }
}
