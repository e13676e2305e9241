// The faces of a round's tiles: a text or a picture, on a plain front or a blue back.
import { imageOf, textOf } from "../sides.js";
import { fitText, isRightToLeft, isSign, LINE_HEIGHT } from "./fit-text.js";

/** The stage numbers a back this far above its front. */
const BACKS = 20;
const FAMILY = 'system-ui, -apple-system, "Segoe UI", "PingFang SC", "Microsoft YaHei", sans-serif';
const INKS = ["#2b2111", "#0b2f66"];
/** Large enough that a browser's rounding of widths does not matter. */
const MEASURING_SIZE = 100;

export class RoundPainter {
  /** The texts that did not fit their tiles when they were last painted. @type {Set<string>} */
  cut = new Set();
  /** By URL, once it is known whether each can be shown. @type {Map<string, HTMLImageElement | undefined>} */
  pictures = new Map();

  /**
   * @param {import("../../../engine/engine.js").Snapshot["pairs"]} kinds
   * @param {import("../sides.js").Pair[]} pairs The whole list, for its pictures. Without it their names show.
   */
  constructor(kinds, pairs = []) {
    this.sides = kinds.map(([row, ...texts]) =>
      [0, 1].map((side) => {
        const [text, given] = [String(texts[side]), pairs[row]?.[side] ?? ""];
        // The game may have come from a save of another list.
        return { text, url: textOf(given) === text ? imageOf(given) : undefined };
      }),
    );
  }

  /** Tells whether there were any. A picture that cannot be shown leaves its name. */
  async loadPictures() {
    const urls = this.sides.flat().flatMap(({ url }) => url ?? []);
    const load = (/** @type {string} */ src) => {
      const picture = Object.assign(new Image(), { src });
      return picture.decode().then(
        () => this.pictures.set(src, picture),
        () => this.pictures.set(src, undefined),
      );
    };
    await Promise.all(urls.map(load));
    return urls.length > 0;
  }

  /**
   * @param {CanvasRenderingContext2D} pen With its origin at the middle of the tile's face.
   * @param {number} face
   * @param {number} deviceWidth
   * @param {number} deviceHeight
   */
  paint(pen, face, deviceWidth, deviceHeight) {
    const side = Number(face > BACKS);
    const shown = this.sides[face - 1 - side * BACKS]?.[side];
    if (!shown) return false;
    const [width, height] = [deviceWidth / devicePixelRatio, deviceHeight / devicePixelRatio];
    const margin = Math.max(Math.min(width, height) * 0.075, 3);
    pen.save();
    pen.scale(devicePixelRatio, devicePixelRatio);
    if (side === 1) paintPanel(pen, width - 1.5 * margin, height - 1.5 * margin);
    const picture = this.pictures.get(shown.url ?? "");
    if (picture) paintPicture(pen, picture, width - 3 * margin, height - 3 * margin);
    // A picture's name may be its answer, so it does not show while the picture loads.
    else if (!shown.url || this.pictures.has(shown.url))
      this.paintText(pen, shown.text || "🖼", INKS[side], width - 2 * margin - 2 * side, height - 2 * margin);
    pen.restore();
    return true;
  }

  /**
   * @param {CanvasRenderingContext2D} pen
   * @param {string} text
   * @param {string} ink
   * @param {number} width
   * @param {number} height
   */
  paintText(pen, text, ink, width, height) {
    pen.font = `600 ${MEASURING_SIZE}px ${FAMILY}`;
    const largest = isSign(text)
      ? Math.min(width * 0.32, height * 0.6)
      : Math.min(width * 0.22, height * 0.42);
    const box = { width, height, largest: Math.max(largest, 18) };
    const { size, lines, isCut } = fitText(text, box, (line) => pen.measureText(line).width / MEASURING_SIZE);
    this.cut[isCut ? "add" : "delete"](text);
    const direction = isRightToLeft(text) ? "rtl" : "ltr";
    Object.assign(pen, {
      font: `600 ${size}px ${FAMILY}`,
      fillStyle: ink,
      textAlign: "center",
      textBaseline: "middle",
      direction,
    });
    for (const [at, line] of lines.entries())
      pen.fillText(line, 0, (at - (lines.length - 1) / 2 + 0.04) * size * LINE_HEIGHT, width);
  }
}

/**
 * A frame as well as a colour, so that backs stand apart for any eyes. A selected tile's colour shows through.
 * @param {CanvasRenderingContext2D} pen
 * @param {number} width
 * @param {number} height
 */
function paintPanel(pen, width, height) {
  const [x, y, radius] = [width / 2, height / 2, Math.min(width, height) * 0.14];
  pen.beginPath();
  pen.moveTo(0, -y);
  pen.arcTo(x, -y, x, y, radius);
  pen.arcTo(x, y, -x, y, radius);
  pen.arcTo(-x, y, -x, -y, radius);
  pen.arcTo(-x, -y, x, -y, radius);
  pen.closePath();
  Object.assign(pen, { fillStyle: "#3d8bf52e", strokeStyle: "#2f6fd0", lineWidth: 1.5 });
  pen.fill();
  pen.stroke();
}

/**
 * @param {CanvasRenderingContext2D} pen
 * @param {HTMLImageElement} picture
 * @param {number} width
 * @param {number} height
 */
function paintPicture(pen, picture, width, height) {
  // An SVG may have no size of its own.
  const [ownWidth, ownHeight] = [picture.naturalWidth || 100, picture.naturalHeight || 100];
  const scale = Math.min(width / ownWidth, height / ownHeight);
  pen.imageSmoothingQuality = "high";
  pen.drawImage(
    picture,
    (-ownWidth * scale) / 2,
    (-ownHeight * scale) / 2,
    ownWidth * scale,
    ownHeight * scale,
  );
}
