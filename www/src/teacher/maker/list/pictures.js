// A teacher's picture, shrunk to what a tile can show.
import { fault } from "../../../game/store/storage.js";

const LONGEST_SIDE = 320;

/**
 * Its name is the file's. Drawing it afresh also drops a photograph's place and time.
 * @param {File} file
 * @returns {Promise<{image: string, text: string}>}
 */
export async function readPicture(file) {
  const picture = Object.assign(new Image(), { src: URL.createObjectURL(file) });
  try {
    await picture.decode();
    return {
      image: shrink(picture, file.type === "image/svg+xml"),
      text: file.name.replace(/\.\w+$/, "").replaceAll("_", " "),
    };
  } catch {
    throw fault("bad_picture");
  } finally {
    URL.revokeObjectURL(picture.src);
  }
}

/**
 * @param {HTMLImageElement} picture
 * @param {boolean} scalesUp
 */
function shrink(picture, scalesUp) {
  const own = [picture.naturalWidth || LONGEST_SIDE, picture.naturalHeight || LONGEST_SIDE];
  const scale = Math.min(LONGEST_SIDE / Math.max(...own), scalesUp ? Infinity : 1);
  const [width, height] = own.map((length) => Math.max(Math.round(length * scale), 1));
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  pen.imageSmoothingQuality = "high";
  pen.drawImage(picture, 0, 0, width, height);
  const webp = canvas.toDataURL("image/webp", 0.8);
  if (webp.startsWith("data:image/webp")) return webp;
  // Safari writes no WebP, and JPEG has no transparency.
  Object.assign(pen, { globalCompositeOperation: "destination-over", fillStyle: "#fff" }).fillRect(
    0,
    0,
    width,
    height,
  );
  return canvas.toDataURL("image/jpeg", 0.8);
}
