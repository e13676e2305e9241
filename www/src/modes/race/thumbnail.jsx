// The rival's board, small. It takes no taps.
import { useLayoutEffect, useRef } from "preact/hooks";
import { facePainter } from "../../ui/art/paint-face.js";
import { Icon } from "../../ui/icons.jsx";

/**
 * @param {{game: import("../../engine/game.js").Drawable, hasFinished: boolean, label: string,
 *   view: Pick<import("../../shell/app/view.js").View, "look" | "game">}} props
 */
export function Thumbnail({ game, hasFinished, label, view: { look, game: own } }) {
  const canvas = useRef(/** @type {HTMLCanvasElement | null} */ (null));
  const stage = useRef(/** @type {import("../../engine/engine.js").Stage | null} */ (null));
  useLayoutEffect(() => {
    const element = /** @type {HTMLCanvasElement} */ (canvas.current);
    const shown = game.newStage(element);
    game.showOn(shown);
    const unsubscribe = game.subscribe(() => shown.animate());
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
      unsubscribe();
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
