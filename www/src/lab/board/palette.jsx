// What a pick on the board places: nothing, a stone or a tile.
import { FaceTile, StoneTile } from "../../ui/art/face.jsx";
import { Choices } from "../../ui/choices.jsx";
import { Icon } from "../../ui/icons.jsx";
import { STONE, tilesOf } from "../positions.js";

/** @typedef {import("../view.js").Lab} Lab */

const PICTURES = 42;
const SIZE = 36;

/**
 * @param {Lab} lab
 * @param {number} brush
 */
export function brushName({ say, words, view }, brush) {
  if (brush <= 0) return say(brush === STONE ? "stone" : "eraser");
  const face = view.look.fixedFaces?.[brush - 1];
  return face ? words.picture(face) : words.say("numberTile", { number: brush });
}

/** @param {{lab: Lab, kind: number}} props */
export function Tile({ lab, kind }) {
  const face = lab.view.look.fixedFaces?.[kind - 1];
  if (kind === STONE) return <StoneTile size={SIZE} />;
  if (face) return <FaceTile face={face} size={SIZE} />;
  return (
    <span class={kind ? "lab-tile" : "lab-tile lab-gap"} aria-hidden="true">
      {kind || ""}
    </span>
  );
}

/** @param {{lab: Lab}} props */
export function Palette({ lab }) {
  const { state, say, change } = lab;
  const kinds = [...Array(PICTURES).keys()].map((index) => index + 1).concat(tilesOf(state.study.cells));
  const brushes = new Set([0, STONE, ...kinds.sort((a, b) => a - b), state.brush]);
  return (
    <div class="lab-palette">
      <Choices
        name="brush"
        legend={say("say_edit")}
        values={[...brushes].map(String)}
        chosen={String(state.brush)}
        face={(value) => (
          <>
            {value === "0" ? (
              <Icon path="M20 20H9l-5-5L14 5l7 7-8 8M9 10l7 7" />
            ) : (
              <Tile lab={lab} kind={Number(value)} />
            )}
            <span class="spoken">{brushName(lab, Number(value))}</span>
          </>
        )}
        onChoose={(value) => change({ brush: Number(value) })}
      />
    </div>
  );
}
