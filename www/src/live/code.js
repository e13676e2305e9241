// A room's code: twelve characters that are both its secret and the fingerprint of its host's public key.
import { sha256 } from "@noble/hashes/sha2.js";
import { concatBytes, utf8ToBytes } from "@noble/hashes/utils.js";
import { base32crockford } from "@scure/base";
import { linkTo } from "../shell/links.js";

const LENGTH = 12;

/** @param {Uint8Array} hostKey */
export const codeOf = (hostKey) =>
  base32crockford.encode(sha256(concatBytes(utf8ToBytes("lianliankan code"), hostKey))).slice(0, LENGTH);

/** In groups of four, to be read out or typed. @param {string} code */
export const spaced = (code) => code.replace(/.{4}(?=.)/g, "$& ");

/**
 * The code in what someone typed or pasted, which may be a whole invitation. Letters that look like digits are digits.
 * @param {string} typed
 */
export function readCode(typed) {
  const text = typed.normalize("NFKC").toUpperCase();
  const letters = /[#?&]LIVE=(\w{12})/.exec(text)?.[1] ?? text.replace(/[\s\p{P}]/gu, "");
  const code = letters.replace(/O/g, "0").replace(/[IL]/g, "1");
  return code.length === LENGTH && /^[\dA-TV-Z]+$/.test(code) ? code : undefined;
}

/**
 * @param {string} code
 * @param {string} [site] In place of the page's own address.
 */
export const invitation = (code, site) => (site ? `${site}#live=${code}` : linkTo([["live", code]]));
