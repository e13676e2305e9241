import { useLayoutEffect, useRef } from "preact/hooks";
import { once } from "../../engine/on-demand.js";
import { paintFace } from "../../ui/art/paint-face.js";
import { loadSet } from "../../ui/art/sets.js";
import { animalOf } from "./nicknames.js";

const loadAnimals = once(() => loadSet("animals"));

/**
 * A nickname's animal, 1em wide. The name is always beside it, so it may be late, or never come.
 * @param {{nickname: number, pixels?: number}} props
 */
export function Avatar({ nickname, pixels = 128 }) {
  const canvas = useRef(/** @type {HTMLCanvasElement | null} */ (null));
  useLayoutEffect(() => {
    /** @param {import("../../ui/art/paint-face.js").Face[]} faces */
    const paint = (faces) => {
      const [pen, face] = [
        canvas.current?.getContext("2d"),
        faces.find(({ id }) => id === animalOf(nickname)),
      ];
      if (!pen || !face) return;
      pen.setTransform(1, 0, 0, 1, pixels / 2, pixels / 2);
      pen.clearRect(-pixels, -pixels, 2 * pixels, 2 * pixels);
      paintFace(pen, face, 0.92 * pixels);
    };
    loadAnimals().then(paint, () => {});
  }, [nickname, pixels]);
  return <canvas ref={canvas} class="avatar" width={pixels} height={pixels} />;
}
