// The grid of a round of pairs. The canvas draws blank cards, and each cell holds its card's text or picture.
import { render } from "preact";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { Grid } from "../../../ui/board/grid.jsx";
import { useStyles, useWords } from "../../../ui/hooks.js";
import { useGivenList } from "../given.js";
import { languagesOf } from "../language.js";
import { SideText } from "../side.jsx";
import { givesAnswerAway, imageOf, textOf, tileAt } from "../sides.js";
import { fitFaces } from "./fit.js";
import styles from "./text-grid.css";

/** @typedef {import("../sides.js").Pair} Pair */
/** @typedef {import("../../../engine/engine.js").Cell} Cell */
/** @typedef {{side: import("../sides.js").Side, lang: string, isBack: boolean, isSecret: boolean}} Face */

/**
 * @param {import("../../../ui/board/grid.jsx").Props & {game: object, kinds: import("../../../engine/engine.js").Snapshot["pairs"],
 *   canvas: import("../../../ui/board/canvas.js").BoardCanvas | null}} props
 */
export default function TextGrid({ game, kinds, canvas, state, ...props }) {
  useStyles(styles);
  const words = useWords();
  const list = useGivenList();
  const faces = useMemo(() => facesOf(kinds, list), [game]);
  const [fits, setFits] = useState(/** @type {import("./fit.js").Fit[]} */ ([]));
  const card = props.geometry?.cell;

  useLayoutEffect(() => {
    if (!canvas || !card) return;
    const { stage, viewport } = canvas;
    // Every face of the round is measured, so that no match or shuffle changes a size. A picture may fail and leave its name.
    const ruler = viewport.parts.content.appendChild(document.createElement("div"));
    render(
      faces.map((face, at) => <CardFace key={at} face={{ ...face, side: textOf(face.side) }} />),
      ruler,
    );
    const { fits, leastHeight } = fitFaces(/** @type {HTMLElement[]} */ ([...ruler.children]), card);
    render(null, ruler);
    ruler.remove();
    setFits(fits);
    stage.set_card_needs(
      leastHeight,
      faces.some(({ side }) => imageOf(side)),
    );
    viewport.layOut();
  }, [canvas, faces, String(card)]);

  useLayoutEffect(() => {
    canvas?.stage.follow_tiles((poses) => {
      for (const [at, cell] of canvas.viewport.parts.content.querySelectorAll("[role=gridcell]").entries()) {
        const [x, y, scale] = poses.subarray(3 * at);
        const transform = x || y || scale !== 1 ? `translate(${x}px, ${y}px) scale(${scale})` : "";
        /** @type {HTMLElement | null} */ (cell.firstElementChild)?.style.setProperty("transform", transform);
      }
    });
  }, [canvas]);

  const shown = useMemo(() => {
    const places = state.board.map((cells, row) =>
      cells.map((kind, col) => 2 * (kind - 1) + (tileAt(kinds, kind, [row, col])?.side ?? 0)),
    );
    /** @param {number} place */
    const nameOf = (place) =>
      faces[place]?.isSecret ? words.from("pairs")("picture") : textOf(faces[place]?.side ?? "");
    return {
      state: { ...state, faces: places.map((cells) => cells.map(nameOf)) },
      /** @param {Cell} cell */
      faceAt([row, col]) {
        const place = places[row][col];
        return <CardFace key={place} face={faces[place]} fit={fits[place]} />;
      },
    };
  }, [state, faces, fits, words]);
  return <Grid {...props} {...shown} />;
}

/**
 * The front and then the back of each kind.
 * @param {import("../../../engine/engine.js").Snapshot["pairs"]} kinds
 * @param {import("../given.js").GivenList} list
 * @returns {Face[]}
 */
function facesOf(kinds, list) {
  // The game may have come from a save of another list, and then its pictures' names are all that there is to show.
  const isGiven = kinds.every(
    ([row, front, back]) => String(list.pairs[row]?.map(textOf)) === String([front, back]),
  );
  const pairs = kinds.map(
    ([row, front, back]) => /** @type {Pair} */ (isGiven ? list.pairs[row] : [front, back]),
  );
  const languageOf = languagesOf(isGiven ? list : { pairs, voices: ["", ""] });
  return pairs.flatMap((pair) =>
    pair.map((side, at) => ({
      side,
      lang: languageOf(at, textOf(side)),
      isBack: at === 1,
      isSecret: givesAnswerAway(pair, at) || (Boolean(imageOf(side)) && !textOf(side)),
    })),
  );
}

/** @param {{face: Face, fit?: import("./fit.js").Fit}} props */
function CardFace({ face: { side, lang, isBack }, fit }) {
  return (
    // The cell's label speaks for it.
    <span
      class={isBack ? "card-face back" : "card-face"}
      style={fit && { fontSize: `${fit.size}px` }}
      data-breaks={fit?.breaks}
      aria-hidden="true"
    >
      <SideText {...{ side, lang }} alt="" />
    </span>
  );
}
