import { Button } from "../../ui/buttons.jsx";
import { bestOffers } from "./best.js";

/** @param {import("../../shell/app/view.js").ViewProps & {board: import("./best.js").Board}} props */
export function RaceBestButton({ board, ...props }) {
  const [offer] = bestOffers(board, props);
  return offer ? <Button onClick={offer.run}>{offer.label}</Button> : null;
}
