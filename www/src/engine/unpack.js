// How the one-file forms carry bytes: deflated, and then as five letters for every four, where base64 takes more.
import { inflateSync } from "fflate";

/** None of them means anything in a string or a `<script>`. */
export const LETTERS =
  "%&'()*+,-./0123456789:;=>?@ABCDEFGHIJKLMNOPQRSTUVWXYZ[]^_abcdefghijklmnopqrstuvwxyz|~";

/** @param {string} packed */
export function unpack(packed) {
  const values = new Uint8Array(128).map((_, code) => LETTERS.indexOf(String.fromCharCode(code)));
  const words = new DataView(new ArrayBuffer((packed.length / 5) * 4));
  for (let at = 0, next = 0; at < words.byteLength; at += 4) {
    let word = 0;
    for (let digit = 0; digit < 5; digit++) word = word * 85 + values[packed.charCodeAt(next++)];
    words.setUint32(at, word);
  }
  return /** @type {Uint8Array<ArrayBuffer>} */ (inflateSync(new Uint8Array(words.buffer)));
}
