// Imported assets. On the site each is a file of its own; the one-file forms carry them deflated, in base64.
import { inflateSync } from "fflate";

/**
 * @param {string} asset What importing a `.bin` or `.wasm` file gives.
 * @returns {Promise<Uint8Array<ArrayBuffer>>}
 */
export async function loadBytes(asset) {
  if (FORM !== "site") return unpack(asset);
  const response = await fetch(asset);
  if (!response.ok) throw new Error(`${asset}: HTTP ${response.status}`);
  return new Uint8Array(await response.arrayBuffer());
}

/** @param {string} packed */
export function unpack(packed) {
  const text = atob(packed);
  const bytes = new Uint8Array(text.length);
  for (let index = 0; index < text.length; index++) bytes[index] = text.charCodeAt(index);
  return /** @type {Uint8Array<ArrayBuffer>} */ (inflateSync(bytes));
}
