// Imported assets. Each is a file of its own, except that the one-file forms carry them packed.

/** @param {Asset} asset */
export async function loadBytes(asset) {
  if (typeof asset === "function") return asset();
  const response = await fetch(asset);
  if (!response.ok) throw new Error(`${asset}: HTTP ${response.status}`);
  return new Uint8Array(await response.arrayBuffer());
}
