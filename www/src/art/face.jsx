import { useLayoutEffect, useRef } from "preact/hooks";
import { paintFace } from "./paint-face.js";

/**
 * One tile with its picture. With no label, it is decoration.
 * @param {{face: import("./paint-face.js").Face, size: number, label?: string}} props `size` is in CSS pixels.
 */
export function FaceTile({ face, size, label }) {
  const canvas = useRef(/** @type {HTMLCanvasElement | null} */ (null));
  const pixels = Math.round(size * devicePixelRatio);
  useLayoutEffect(() => {
    const pen = canvas.current?.getContext("2d");
    if (!pen) return;
    pen.setTransform(1, 0, 0, 1, pixels / 2, pixels * 0.46);
    pen.clearRect(-pixels, -pixels, 2 * pixels, 2 * pixels);
    paintFace(pen, face, pixels * 0.76);
  }, [face, pixels]);
  const style = {
    flex: "none",
    width: `${size}px`,
    height: `${size}px`,
    borderRadius: "19%",
    background: "linear-gradient(#fffffc, #f8efd9)",
    boxShadow: `inset 0 ${-size * 0.08}px #d2b277, 0 1px 3px #0004`,
  };
  const name = label ? { role: /** @type {const} */ ("img"), "aria-label": label } : { "aria-hidden": true };
  return <canvas ref={canvas} class="face-tile" width={pixels} height={pixels} style={style} {...name} />;
}
