// The code that a pupil hands in, such as `LLK-Li Ming-1K7Q2D80R4W00G8AV3`. See docs/formats.md.
// Its check catches slips in copying. It is no signature: a page can keep no secret from its user.
import { base32crockford } from "@scure/base";
import { fingerprint } from "../../game/store/storage.js";

/** @typedef {{name: string, list: number, seconds: number, missed: number[]}} Result */

const VERSION = "1";
export const LONGEST_NAME = 30;
/** The bytes of the list's id, of the seconds and of the check. A bit for each row follows. */
const [LIST, SECONDS, CHECK] = [3, 2, 2];

/**
 * As much of a list's id as a code holds.
 * @param {string} id
 */
export const shortId = (id) => Number.parseInt(id, 36) % 256 ** LIST;

/**
 * Chat apps fold spaces and break lines, so a name holds single spaces only.
 * @param {string} name
 */
export const tidyName = (name) =>
  [
    ...name
      .normalize()
      .replace(/[\s\p{Cc}]+/gu, " ")
      .trim(),
  ]
    .slice(0, LONGEST_NAME)
    .join("")
    .trim();

/** @param {number} value @param {number} length */
const toBytes = (value, length) => Array.from({ length }, (_, at) => (value >>> (8 * at)) & 255);

/** @param {number[]} bytes */
const fromBytes = (bytes) => bytes.reduceRight((value, byte) => value * 256 + byte, 0);

/** @param {string} name @param {number[]} body */
const checkOf = (name, body) => toBytes(Number.parseInt(fingerprint(`${name}/${body}`), 36) >>> 8, CHECK);

/**
 * Masks the body with the check, so that a perfect result does not show as a row of zeros to copy.
 * @param {number[]} bytes
 * @param {number[]} check
 */
const mask = (bytes, check) => bytes.map((byte, at) => byte ^ ((check[at % CHECK] + 97 * at) & 255));

/** @param {Result} result */
export function writeCode({ name, list, seconds, missed }) {
  const bits = Array(Math.ceil((Math.max(-1, ...missed) + 1) / 8)).fill(0);
  for (const row of missed) bits[row >> 3] |= 1 << (row & 7);
  const body = [...toBytes(list, LIST), ...toBytes(Math.min(seconds, 256 ** SECONDS - 1), SECONDS), ...bits];
  const check = checkOf(tidyName(name), body);
  return `LLK-${tidyName(name)}-${VERSION}${base32crockford.encode(Uint8Array.from([...check, ...mask(body, check)]))}`;
}

/**
 * @param {string} name
 * @param {string} data
 * @returns {Result | undefined}
 */
function readCode(name, data) {
  try {
    const bytes = [...base32crockford.decode(data)];
    const check = bytes.splice(0, CHECK);
    const body = mask(bytes, check);
    if (String(checkOf(name, body)) !== String(check)) return undefined;
    const [list, seconds] = [LIST, SECONDS].map((length) => fromBytes(body.splice(0, length)));
    const rows = Array.from({ length: 8 * body.length }, (_, row) => row);
    return { name, list, seconds, missed: rows.filter((row) => (body[row >> 3] >> (row & 7)) & 1) };
  } catch {
    return undefined;
  }
}

/**
 * Every code in a text, such as a day of a class's chat, and whatever begins like one but cannot be read.
 * @param {string} text
 */
export function findCodes(text) {
  /** @type {{results: Result[], damaged: string[]}} */
  const found = { results: [], damaged: [] };
  for (const [code, rest] of text.matchAll(/LLK-((?:(?!LLK-).){0,300})/gi)) {
    // The name may hold hyphens too, so each is tried as its end.
    const ends = [...rest.matchAll(new RegExp(`-${VERSION}([a-z\\d]{12,})`, "gi"))];
    const [result] = ends.flatMap((end) => readCode(tidyName(rest.slice(0, end.index)), end[1]) ?? []);
    if (result) found.results.push(result);
    else found.damaged.push(code.slice(0, 80).trim());
  }
  return found;
}
