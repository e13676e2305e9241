import { Button } from "../../ui/buttons.jsx";
import { hasBest, raceBest } from "./best.js";

/**
 * Shown once the board has been won.
 * @param {Omit<import("../../shell/app/view.js").ScreenProps, "game"> & {board: import("./best.js").Board}} props
 */
export function RaceBestButton({ board, view, store, actions }) {
  if (!hasBest(store, board)) return null;
  return (
    <Button onClick={() => raceBest(board, { store, actions })}>{view.words.from("race")("raceBest")}</Button>
  );
}
