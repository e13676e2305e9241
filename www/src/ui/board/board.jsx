// A board on screen. The module lays it out and draws it.
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { facePainter } from "../art/paint-face.js";
import { FIRST_ICONS, GlyphButton } from "../button.jsx";
import { lazy, useWords } from "../hooks.js";
import { BoardCanvas } from "./canvas.js";
import { Grid } from "./grid.jsx";

export const TextGrid = lazy(() => import("../../modes/pairs/tiles/text-grid.jsx"), ["pairs"]);
/** For cards, on which pictures or numbers would give the pairs away. */
const paintNothing = () => true;

/** @typedef {import("../art/choose.js").Art & {dark: boolean, still: boolean, edge?: number}} Look */

/**
 * @typedef {object} Props
 * @property {import("../../engine/game.js").Drawable} game
 * @property {import("../../engine/engine.js").Snapshot["pairs"]} [pairs]
 * @property {import("../../engine/engine.js").State} state
 * @property {import("./names.js").Names} names
 * @property {Look} look
 * @property {boolean} [numbered] Shows the ring as whole cells, with row and column numbers.
 * @property {boolean} [guides] Hints come with a pointing hand.
 * @property {boolean} [keepsView] Another game of the same size keeps the zoom and the scroll.
 * @property {{current: BoardCanvas | null}} [canvas] Is given the canvas, to draw on.
 * @property {import("preact").ComponentChildren} [children] What lies over the board.
 */

/**
 * It fills the grid area `board` and, while it is too large to fit, the area `zoom`.
 * @param {Props & Omit<import("./canvas.js").Handlers, "onLayout">} props
 */
export function Board({
  game,
  pairs = [],
  state,
  names,
  look,
  numbered = false,
  guides = false,
  keepsView,
  canvas,
  children,
  ...handlers
}) {
  const words = useWords();
  const [geometry, onLayout] = useState(
    /** @type {import("../../engine/engine.js").Geometry | undefined} */ (undefined),
  );
  const element = useRef(/** @type {HTMLDivElement | null} */ (null));
  const own = useRef(/** @type {BoardCanvas | null} */ (null));
  const shown = canvas ?? own;
  const latest = useRef({ ...handlers, onLayout });
  latest.current = { ...handlers, onLayout };
  const lastSize = useRef("");

  useLayoutEffect(() => {
    const size = `${state.rows}x${state.cols}`;
    shown.current ??= new BoardCanvas(
      partsOf(/** @type {Element} */ (element.current)),
      game,
      () => latest.current,
    );
    shown.current.show(game, numbered, Boolean(keepsView) && size === lastSize.current);
    lastSize.current = size;
  }, [game, numbered]);
  useLayoutEffect(
    () => shown.current?.stage.set_look(look.dark, look.backdrop.hue, look.still, look.edge),
    [look.dark, look.backdrop, look.still, look.edge],
  );
  useLayoutEffect(() => shown.current?.stage.set_guiding(guides), [guides]);
  const faces = numbered ? look.fixedFaces : look.faces;
  const hasTexts = Boolean(state.faces) && !numbered;
  useLayoutEffect(
    () => shown.current?.stage.set_faces(hasTexts ? paintNothing : facePainter(faces)),
    [faces, hasTexts],
  );
  useLayoutEffect(
    () => () => {
      shown.current?.close();
      shown.current = null;
    },
    [],
  );

  /** @type {import("./grid.jsx").Props} */
  const grid = {
    state,
    names,
    geometry,
    onPick: (cell) => shown.current?.pick(cell),
    onHold: (cell) => shown.current?.hold(cell),
  };
  return (
    <>
      <div class="board" ref={element}>
        {/* biome-ignore lint/a11y/noAriaHiddenOnFocusable: it has no focus to take, and the grid speaks for it */}
        <canvas aria-hidden="true" />
        <div class="scroller" dir="ltr">
          <div class="content">
            {hasTexts ? (
              <TextGrid {...grid} game={game} kinds={pairs} canvas={shown.current} />
            ) : (
              <Grid {...grid} />
            )}
          </div>
        </div>
        <div class="edges" />
        {children}
      </div>
      {geometry?.zooms && (
        <div class="zoom">
          <GlyphButton
            label={words.say("zoomOut")}
            path={FIRST_ICONS.zoomOut}
            onClick={() => shown.current?.viewport.zoom(0.8)}
          />
          <p>{words.say("dragToSee")}</p>
          <GlyphButton
            label={words.say("zoomIn")}
            path={FIRST_ICONS.zoomIn}
            onClick={() => shown.current?.viewport.zoom(1.25)}
          />
        </div>
      )}
    </>
  );
}

/** @param {Element} board */
function partsOf(board) {
  const [canvas, scroller] = board.children;
  return /** @type {import("./viewport.js").Parts} */ ({ canvas, scroller, content: scroller.firstChild });
}
