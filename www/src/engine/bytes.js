// Imported assets. On the site each is a file of its own; the one-file forms carry them in `data:` URLs.

/**
 * @param {string} url What importing a `.bin`, `.png`, `.svg` or `.wasm` file gives.
 * @returns {Promise<Uint8Array<ArrayBuffer>>}
 */
export async function loadBytes(url) {
  if (FORM !== "site") return decode(url);
  const response = await fetch(url);
  if (!response.ok) throw new Error(`${url}: HTTP ${response.status}`);
  return new Uint8Array(await response.arrayBuffer());
}

/**
 * Not by `fetch`, which a content security policy may forbid even for a `data:` URL.
 * @param {string} url
 */
function decode(url) {
  const text = atob(url.slice(url.indexOf(",") + 1));
  const bytes = new Uint8Array(text.length);
  for (let index = 0; index < text.length; index++) bytes[index] = text.charCodeAt(index);
  return bytes;
}
