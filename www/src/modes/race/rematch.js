import { bestOffers } from "./best.js";

/**
 * A win against your own best may have made a new ghost. Any other race restarts.
 * @param {import("../../shell/app/view.js").ViewProps} props
 */
export function rematch(props) {
  const { view, actions } = props;
  const [{ kind }] = view.context.rivals ?? [];
  if (kind === "best" && view.game.result) bestOffers(view.context, props)[0]?.run();
  else actions.run("restart");
}
