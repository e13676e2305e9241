/**
 * A picture, as `cargo xtask art` writes it.
 * @typedef {object} Face
 * @property {string} id Its name is under this key in the catalogue `pictures-SET`.
 * @property {string} set Added when the set is loaded.
 * @property {string[]} colors The one or two that it would be called by.
 * @property {boolean} edged Has a dark line around it.
 * @property {string[][]} layers Back to front: a colour, SVG path data, and maybe "evenodd".
 */

// www/art/src/face.rs has the same three.
export const SIDE = 160;
export const EDGE_WIDTH = 7;
export const EDGE_COLOR = "#4a3420";

/**
 * Paints a face in the square of this side around the origin.
 * @param {CanvasRenderingContext2D} pen
 * @param {Face} face
 * @param {number} side
 */
export function paintFace(pen, { edged, layers }, side) {
  const paths = layers.map(([, data]) => new Path2D(data));
  pen.save();
  pen.scale(side / SIDE, side / SIDE);
  Object.assign(pen, { lineJoin: "round", lineCap: "round", lineWidth: EDGE_WIDTH, strokeStyle: EDGE_COLOR });
  if (edged) for (const path of paths) pen.stroke(path);
  layers.forEach(([color, , rule], index) => {
    pen.fillStyle = color;
    pen.fill(paths[index], rule ? "evenodd" : "nonzero");
  });
  pen.restore();
}

/**
 * What a stage's `set_faces` takes.
 * @param {Face[] | undefined} faces By kind, from 1. A kind with no face shows its number. With no list, tiles
 *   are blank.
 * @returns {(pen: CanvasRenderingContext2D, kind: number, width: number, height: number) => boolean}
 */
export const facePainter = (faces) => (pen, kind, width, height) => {
  const face = faces?.[kind - 1];
  if (face) paintFace(pen, face, 0.86 * Math.min(width, height));
  return Boolean(face) || !faces;
};
