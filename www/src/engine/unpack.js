// How the one-file forms carry bytes: deflated, in base64.
import { inflateSync } from "fflate";

/** @param {string} packed */
export function unpack(packed) {
  const text = atob(packed);
  const bytes = new Uint8Array(text.length);
  for (let index = 0; index < text.length; index++) bytes[index] = text.charCodeAt(index);
  return /** @type {Uint8Array<ArrayBuffer>} */ (inflateSync(bytes));
}
