// The grid of a round of pairs. The canvas draws blank cards, and each cell holds its card's text or picture.
import { render } from "preact";
import { useContext, useLayoutEffect, useMemo, useState } from "preact/hooks";
import { Grid } from "../../../ui/board/grid.jsx";
import { RootContext, useStyles, useWords } from "../../../ui/hooks.js";
import { useFormulas } from "../formulas/load.js";
import { useGivenList } from "../given.js";
import { languagesOf } from "../language.js";
import { followPicks, ListContext, useSounds } from "../read-aloud.js";
import { SideText } from "../side.jsx";
import { givesAnswerAway, hasPart, imageOf, partsOf, sideWith, textOf, tileAt } from "../sides.js";
import { asksForText } from "../text-shown.js";
import { fitFaces } from "./fit.js";
import styles from "./text-grid.css";

/** @typedef {import("../sides.js").Pair} Pair */
/** @typedef {import("../../../engine/engine.js").Cell} Cell */
/** @typedef {{side: import("../sides.js").Side, lang: string, isBack: boolean, isSecret: boolean, isHeard: boolean}} Face */

/**
 * @param {import("../../../ui/board/grid.jsx").Props & {game: import("../../../engine/game.js").Drawable,
 *   kinds: import("../../../engine/engine.js").Snapshot["pairs"],
 *   canvas: import("../../../ui/board/canvas.js").BoardCanvas | null}} props
 */
export default function TextGrid({ game, kinds, canvas, state, ...props }) {
  useStyles(styles);
  const words = useWords();
  const root = useContext(RootContext);
  const [pupilsList, given] = [useContext(ListContext), useGivenList()];
  const list = pupilsList ?? given;
  const showsText = Boolean(root && asksForText.has(root));
  const faces = useMemo(() => facesOf(kinds, list, showsText), [game, showsText]);
  const formulas = useFormulas(useMemo(() => hasPart(list.pairs, "tex"), [list]));
  // A pupil's screen plays the sounds itself, among those that it reads aloud. That of two teams does not.
  const { play } = useSounds(list, false);
  useLayoutEffect(() => (pupilsList ? undefined : followPicks(game, play)), [game]);
  const [fits, setFits] = useState(/** @type {import("./fit.js").Fit[]} */ ([]));
  const card = props.geometry?.cell;

  useLayoutEffect(() => {
    if (!canvas || !card) return;
    const { stage, viewport } = canvas;
    // Every face of the round is measured, so that no match or shuffle changes a size. A picture may fail and leave its name.
    const ruler = viewport.parts.content.appendChild(document.createElement("div"));
    render(
      <RootContext.Provider value={root}>
        {faces.map((face, at) => (
          <CardFace key={at} face={{ ...face, side: sideWith(face.side, { image: "" }) }} />
        ))}
      </RootContext.Provider>,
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
  }, [canvas, faces, formulas, String(card)]);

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
    const nameOf = (place) => (faces[place] ? nameOfFace(faces[place], words) : "");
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
 * @param {boolean} showsText Even of the sides that are to be heard.
 * @returns {Face[]}
 */
function facesOf(kinds, list, showsText) {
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
      isHeard: Boolean(partsOf(side).listen) && !showsText,
    })),
  );
}

/** @param {Face} face @param {import("../../../ui/words/words.js").Words} words */
function nameOfFace({ side, isSecret, isHeard }, words) {
  const say = words.from("pairs");
  const { text, reading } = partsOf(side);
  if (isHeard) return say("sound");
  return [isSecret ? say("picture") : text || say("sound"), reading].filter(Boolean).join(", ");
}

/** @param {{face: Face, fit?: import("./fit.js").Fit}} props */
function CardFace({ face: { side, lang, isBack, isHeard }, fit }) {
  return (
    // The cell's label speaks for it.
    <span
      class={isBack ? "card-face back" : "card-face"}
      style={fit && { fontSize: `${fit.size}px` }}
      data-breaks={fit?.breaks}
      aria-hidden="true"
    >
      <SideText {...{ side, lang, isHeard }} alt="" breaksWords={!fit || fit.breaks === "anywhere"} />
    </span>
  );
}
