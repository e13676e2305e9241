// The text of a file that does not say what encoding it has.
import { fault } from "../../../game/store/storage.js";

/** Those that a teacher may choose from, when the guess is wrong. */
export const LEGACY_ENCODINGS = /** @type {const} */ ([
  "gbk",
  "big5",
  "shift_jis",
  "euc-kr",
  "windows-1252",
  "windows-1251",
]);

/** @param {Uint8Array} bytes */
export function guessEncoding(bytes) {
  const marked = { "255,254": "utf-16le", "254,255": "utf-16be", "239,187": "utf-8" }[
    bytes.subarray(0, 2).join()
  ];
  if (marked) return marked;
  // With no mark, UTF-16 shows in the zero half of each line end and each Latin letter.
  const zeros = [0, 1].map((half) => bytes.filter((byte, at) => byte === 0 && at % 2 === half).length);
  if (zeros[0] + zeros[1] > 0) return zeros[1] > zeros[0] ? "utf-16le" : "utf-16be";
  if (canDecode(bytes, "utf-8")) return "utf-8";
  // Everyday Chinese has both bytes of a character high. An accented letter mostly stands alone.
  const paired = bytes.filter(
    (byte, at) => byte > 127 && (bytes[at - 1] > 127 || bytes[at + 1] > 127),
  ).length;
  const high = bytes.filter((byte) => byte > 127).length;
  return paired > 0.7 * high ? "gbk" : "windows-1252";
}

/**
 * @param {Uint8Array} bytes
 * @param {string} encoding
 */
function canDecode(bytes, encoding) {
  try {
    new TextDecoder(encoding, { fatal: true }).decode(bytes);
    return true;
  } catch {
    return false;
  }
}

/**
 * @param {Uint8Array} bytes
 * @param {string} encoding
 */
export function decodeText(bytes, encoding) {
  const text = new TextDecoder(encoding).decode(bytes);
  const controls = [...text.slice(0, 2000)].filter(
    (letter) => letter < "\t" || (letter > "\r" && letter < "\x1a"),
  );
  if (controls.length > 0 || text.startsWith("%PDF") || text.startsWith("{\\rtf")) throw fault("not_a_list");
  return text;
}
