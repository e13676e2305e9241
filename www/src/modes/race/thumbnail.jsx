// The rival's board, small. It is a game of its own, stepped through its log, and takes no taps.
import { useLayoutEffect, useRef } from "preact/hooks";
import { act, Stage } from "../../engine/engine.js";
import { facePainter } from "../../ui/art/paint-face.js";
import { Icon } from "../../ui/icons.jsx";
import { useOwned } from "./hooks.js";
import { watch } from "./rival.js";

/**
 * @param {{save: string, position: number, hasFinished: boolean, label: string} & Pick<import("../../shell/app/view.js").ViewProps, "view">} props
 */
export function Thumbnail({ save, position, hasFinished, label, view: { look, game: own } }) {
  const game = useOwned(() => watch(save), [save]);
  const canvas = useRef(/** @type {HTMLCanvasElement | null} */ (null));
  const stage = useRef(/** @type {InstanceType<typeof Stage> | null} */ (null));
  useLayoutEffect(() => void act(game, { type: "seek", position }), [game, position]);
  useLayoutEffect(() => {
    const element = /** @type {HTMLCanvasElement} */ (canvas.current);
    const shown = new Stage(element, game, () => {});
    stage.current = shown;
    const observer = new ResizeObserver(() => {
      const { clientWidth: width, clientHeight: height } = element;
      if (!width || !height) return;
      // Told that it is larger than it is, the layout draws a board in miniature, with margins to match.
      const fullWidth = Math.max(width, 40 * own.state.cols);
      shown.lay_out(
        fullWidth,
        Math.round(width * devicePixelRatio),
        Math.round(height * devicePixelRatio),
        0,
      );
      shown.paint_now();
    });
    observer.observe(element);
    return () => {
      observer.disconnect();
      shown.free();
    };
  }, [game]);
  useLayoutEffect(
    () => stage.current?.set_look(look.dark, look.backdrop.hue, look.still),
    [game, look.dark, look.backdrop, look.still],
  );
  // Pictures would tell which of a teacher's words belong together.
  const isBlank = Boolean(own.state.faces);
  useLayoutEffect(
    () => stage.current?.set_faces(isBlank ? () => true : facePainter(look.faces)),
    [game, isBlank, look.faces],
  );
  return (
    <div
      class="thumbnail"
      role="img"
      aria-label={label}
      data-paused={own.state.status === "paused" || undefined}
    >
      <canvas ref={canvas} />
      {hasFinished && <Icon name="records" />}
    </div>
  );
}
