// What a board adds for a game of pairs: its tiles' faces, and the whole of a picked text that its tile cuts short.
import { useLayoutEffect, useMemo } from "preact/hooks";
import { roundKinds } from "../../../engine/rounds.js";
import { useStyles } from "../../../ui/hooks.js";
import { useGivenPairs } from "../given.js";
import { RoundPainter } from "./paint.js";
import styles from "./text-faces.css";

/**
 * @param {{game: import("../../../engine/engine.js").Game, state: import("../../../engine/engine.js").State,
 *   onChange(faces: {paint: import("#wasm").InternalFacePainter}): void}} props
 */
export default function TextFaces({ game, state: { selected, status, faces }, onChange }) {
  useStyles(styles);
  const pairs = useGivenPairs();
  const painter = useMemo(() => new RoundPainter(roundKinds(game), pairs), [game]);
  useLayoutEffect(() => {
    let isShown = true;
    const show = () => isShown && onChange({ paint: painter.paint.bind(painter) });
    show();
    painter.loadPictures().then((hasAny) => hasAny && show());
    return () => {
      isShown = false;
    };
  }, [painter]);
  const picked = selected && status === "playing" && faces?.[selected[0]][selected[1]];
  return picked && painter.cut.has(picked) ? (
    // The cell's own label has the whole text already.
    <p class="whole-text" dir="auto" aria-hidden="true">
      {picked}
    </p>
  ) : null;
}
