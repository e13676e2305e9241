import { bestOffers } from "./best.js";
import { raceComputer } from "./computer.js";

/**
 * The computer gets a new board, and a ghost its own.
 * @param {import("../../shell/app/view.js").ViewProps} props
 */
export function rematch(props) {
  const { view, actions } = props;
  const [{ kind, rung = 0 }] = view.context.rivals ?? [];
  if (kind === "computer") raceComputer(rung, props);
  else if (kind === "best" && view.game.result) bestOffers(view.context, props)[0]?.run();
  else actions.run("restart");
}
