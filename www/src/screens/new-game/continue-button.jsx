import { useMemo } from "preact/hooks";
import { inSlot } from "../../game/store/games.js";
import { Button } from "../../ui/buttons.jsx";

/**
 * A way back to another mode's unfinished game, or to the last one that this mode set aside.
 * @param {import("../../shell/app/view.js").ViewProps & {slot: string}} props
 */
export function ContinueButton({
  slot,
  view: {
    words,
    context,
    saved: { games },
  },
  actions,
}) {
  const isInPlay = slot === context.slot;
  const name = useMemo(() => {
    const names = isInPlay ? games.namesSetAside() : [inSlot(slot)];
    return names.find((name) => {
      const stored = games.peek(name);
      return stored?.context.slot === slot && stored.game.resumable;
    });
  }, [slot, isInPlay]);
  return name ? (
    <Button onClick={() => actions.resume(name)}>{words.say(isInPlay ? "lastGame" : "continue")}</Button>
  ) : null;
}
