import { raceBest } from "./best.js";
import { raceComputer, SIZES } from "./computer.js";
import { profileIn } from "./kept.js";

/** The size of board that the player last chose. @param {import("../../game/store/store.js").Store} store */
export function chosenSize({ items }) {
  const { size } = profileIn(items);
  return SIZES.find((name) => name === size) ?? SIZES[0];
}

/**
 * The computer gets a new board, and a ghost its own.
 * @param {import("../../shell/app/view.js").ScreenProps} props
 */
export function rematch(props) {
  const { view, actions, store } = props;
  const { kind, rung = 0 } = view.context.rival ?? {};
  if (kind === "computer") raceComputer(rung, chosenSize(store), actions);
  else if (kind === "best" && view.game.result) raceBest(view.context, props);
  else actions.run("restart");
}
