// Imported assets. Each is a file of its own, except that the one-file forms carry them packed.

/**
 * @param {string} asset What importing a `.bin` or `.wasm` file gives.
 * @returns {Promise<Uint8Array<ArrayBuffer>>}
 */
export async function loadBytes(asset) {
  if (FORM === "embed" || FORM === "file" || FORM === "scorm")
    return (await import("./unpack.js")).unpack(asset);
  const response = await fetch(asset);
  if (!response.ok) throw new Error(`${asset}: HTTP ${response.status}`);
  return new Uint8Array(await response.arrayBuffer());
}
