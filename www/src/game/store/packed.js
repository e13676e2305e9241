// JSON in a link, as `version.length.data.check`. That holds nothing which a URL or a page would escape.
import { base64urlnopad } from "@scure/base";
import { deflateSync, inflateSync, strFromU8, strToU8 } from "fflate";
import { fault, fingerprint } from "./storage.js";

/**
 * @param {number} version
 * @param {object} value
 */
export function packJson(version, value) {
  const bytes = strToU8(JSON.stringify(value));
  const body = [
    version,
    bytes.length.toString(36),
    base64urlnopad.encode(deflateSync(bytes, { level: 9 })),
  ].join(".");
  return `${body}.${fingerprint(body)}`;
}

/**
 * Throws if it is of a later version. It is `undefined` if it is damaged or too large.
 * @param {string} text
 * @param {number} latestVersion
 * @param {number} mostBytes Of the unpacked text.
 * @returns {any}
 */
export function unpackJson(text, latestVersion, mostBytes) {
  // A chat app may have taken the sentence's punctuation into the link.
  const [, body, version, length, data, check] =
    /^((\d+)\.([a-z\d]+)\.([\w-]+))\.([a-z\d]+)/.exec(text.trim()) ?? [];
  if (Number(version) > latestVersion) throw fault("newer_data", version);
  const size = Number.parseInt(length, 36);
  if (!body || fingerprint(body) !== check || size > mostBytes) return undefined;
  try {
    return JSON.parse(strFromU8(inflateSync(base64urlnopad.decode(data), { out: new Uint8Array(size) })));
  } catch {
    return undefined;
  }
}
