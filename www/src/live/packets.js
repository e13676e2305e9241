// The few packets of MQTT 3.1.1 that a room needs: a clean session, and messages that are sent at most once.
import { concatBytes, utf8ToBytes } from "@noble/hashes/utils.js";

export const [CONNACK, PUBLISH] = [2, 3];
export const PING = Uint8Array.of(0xc0, 0);

const KEEP_ALIVE_SECONDS = 90;

/** @param {string} text */
function field(text) {
  const bytes = utf8ToBytes(text);
  return concatBytes(Uint8Array.of(bytes.length >> 8, bytes.length), bytes);
}

/**
 * @param {number} first
 * @param {Uint8Array[]} parts
 */
function packet(first, ...parts) {
  const header = [first];
  let length = parts.reduce((sum, part) => sum + part.length, 0);
  for (; length > 127; length >>= 7) header.push(length | 128);
  return concatBytes(Uint8Array.of(...header, length), ...parts);
}

/**
 * @param {string} client
 * @param {Pick<import("./broker.js").Broker, "username" | "password">} login
 * @param {string} [will] A topic whose retained message the broker clears when the connection ends.
 */
export function connect(client, { username, password }, will) {
  const login = username ? [username, ...(password ? [password] : [])] : [];
  const flags = 0x02 | (will ? 0x24 : 0) | [0, 0x80, 0xc0][login.length];
  const fields = [client, ...(will ? [will, ""] : []), ...login].map(field);
  return packet(0x10, field("MQTT"), Uint8Array.of(4, flags, 0, KEEP_ALIVE_SECONDS), ...fields);
}

/** @param {string[]} topics */
export const subscribe = (topics) =>
  packet(0x82, Uint8Array.of(0, 1), ...topics.flatMap((topic) => [field(topic), Uint8Array.of(0)]));

/** @param {string} topic */
export const unsubscribe = (topic) => packet(0xa2, Uint8Array.of(0, 2), field(topic));

/**
 * @param {string} topic
 * @param {Uint8Array} payload
 * @param {boolean} isRetained
 */
export const publish = (topic, payload, isRetained) =>
  packet(0x30 | Number(isRetained), field(topic), payload);

/** What follows the topic. @param {Uint8Array} body Of a PUBLISH. */
export const payloadOf = (body) => body.subarray(2 + 256 * body[0] + body[1]);

/** A WebSocket's messages may split packets, or join them. */
export class PacketReader {
  /** @type {Uint8Array} */
  rest = new Uint8Array();
  /** How much is still to come of a packet that is being passed over. */
  unwanted = 0;

  /** @param {number} longest A longer packet is passed over, and never held in memory. */
  constructor(longest) {
    this.longest = longest;
  }

  /** @param {Uint8Array} bytes */
  *read(bytes) {
    this.rest = this.rest.length > 0 ? concatBytes(this.rest, bytes) : bytes;
    for (;;) {
      const passed = Math.min(this.unwanted, this.rest.length);
      this.unwanted -= passed;
      this.rest = this.rest.subarray(passed);
      const { rest } = this;
      const digits = rest.subarray(1, 5).findIndex((byte, place) => byte < 128 || place === 3) + 1;
      if (digits === 0) return;
      const length = rest.subarray(1, 1 + digits).reduceRight((sum, byte) => 128 * sum + (byte & 127), 0);
      const end = 1 + digits + length;
      if (length <= this.longest && end > rest.length) return;
      this.unwanted = end;
      if (length <= this.longest) yield { type: rest[0] >> 4, body: rest.subarray(1 + digits, end) };
    }
  }
}
