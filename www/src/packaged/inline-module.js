import base64 from "#module.wasm";

/**
 * The module's bytes, carried inside the script. Nothing is fetched, so it works from a file, across
 * origins and on hosts that refuse `.wasm`, and script and module are always of one release.
 */
export function inlineModule() {
  const text = atob(base64);
  const bytes = new Uint8Array(text.length);
  for (let index = 0; index < text.length; index++) bytes[index] = text.charCodeAt(index);
  return bytes;
}
