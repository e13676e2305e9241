/** @typedef {{file: File, address: string}} Png Chat apps' browsers can save a picture only from a `data:` address. */

/**
 * Rejects where the page's security policy forbids such pictures.
 * @param {SVGSVGElement} svg
 * @returns {Promise<Png>}
 */
export async function pngOf(svg) {
  const image = new Image();
  image.src = `data:image/svg+xml,${encodeURIComponent(new XMLSerializer().serializeToString(svg))}`;
  await image.decode();
  const { width, height } = svg.viewBox.baseVal;
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  canvas.getContext("2d")?.drawImage(image, 0, 0, width, height);
  const address = canvas.toDataURL();
  const bytes = Uint8Array.from(atob(address.split(",")[1]), (letter) => letter.charCodeAt(0));
  return { address, file: new File([bytes], "lianliankan.png", { type: "image/png" }) };
}
