import { useLayoutEffect, useRef } from "preact/hooks";
import { paintFace } from "./paint-face.js";

/**
 * One tile with its picture. With no label, it is decoration.
 * @param {{face: import("./paint-face.js").Face, size: number, label?: string, edge?: number}} props `size` is in CSS pixels.
 */
export function FaceTile({ face, size, label, edge }) {
  const canvas = useRef(/** @type {HTMLCanvasElement | null} */ (null));
  const pixels = Math.round(size * devicePixelRatio);
  useLayoutEffect(() => {
    const pen = canvas.current?.getContext("2d");
    if (!pen) return;
    pen.setTransform(1, 0, 0, 1, pixels / 2, pixels * 0.46);
    pen.clearRect(-pixels, -pixels, 2 * pixels, 2 * pixels);
    paintFace(pen, face, pixels * 0.76);
  }, [face, pixels]);
  const side = edge ? `#${edge.toString(16)}` : "#d2b277";
  const style = {
    flex: "none",
    width: `${size}px`,
    height: `${size}px`,
    borderRadius: "19%",
    background: "linear-gradient(#fffffc, #f8efd9)",
    boxShadow: `inset 0 ${-size * 0.08}px ${side}, ${edge ? `inset 0 0 0 1.5px ${side},` : ""} 0 1px 3px #0004`,
  };
  const name = label ? { role: /** @type {const} */ ("img"), "aria-label": label } : { "aria-hidden": true };
  return <canvas ref={canvas} class="face-tile" width={pixels} height={pixels} style={style} {...name} />;
}

/** A stone, as the board draws it. @param {{size: number}} props */
export function StoneTile({ size }) {
  return (
    <svg width={size} height={size} viewBox="-50 -50 100 100" aria-hidden="true">
      <path
        d="M-30-42 4-46 34-40q10 4 11 16l2 46q-2 20-18 23h-56q-18-3-20-21l2-48q2-14 15-18z"
        fill="#6c7783"
        stroke="#28303a"
        stroke-width="3"
      />
      <path d="M-30-41 4-45 34-39 22-14-8-4-43-20q0-16 13-21" fill="#a3adb7" />
      <path d="M-46 18q8-10 14 0q12-2 12 10q12 2 10 17h-17q-18-3-19-27" fill="#74a850" />
    </svg>
  );
}
