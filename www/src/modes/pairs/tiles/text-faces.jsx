// What a board adds for a game of pairs: its tiles' faces, and the whole of a picked text that its tile cuts short.
import { useLayoutEffect, useMemo } from "preact/hooks";
import { useStyles } from "../../../ui/hooks.js";
import { useGivenPairs } from "../given.js";
import { RoundPainter } from "./paint.js";
import styles from "./text-faces.css";

/**
 * @param {{game: object, kinds: import("../../../engine/engine.js").Snapshot["pairs"],
 *  state: import("../../../engine/engine.js").State,
 *   onChange(faces: {paint: import("../../../engine/engine.js").FacePainter}): void}} props
 */
export default function TextFaces({ game, kinds, state: { selected, status, faces }, onChange }) {
  useStyles(styles);
  const pairs = useGivenPairs();
  const painter = useMemo(() => new RoundPainter(kinds, pairs), [game]);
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
