import { Button } from "../../../ui/buttons.jsx";
import { useWords } from "../../../ui/hooks.js";
import { deckOf } from "./deck.js";

/**
 * The way to the review. There is none on a day when nothing is due.
 * @param {Pick<import("../../../shell/app/view.js").ViewProps, "actions">} props
 */
export default function ReviewOffer({ actions }) {
  const say = useWords().from("pairs");
  const count = actions.perform(deckOf).due().length;
  return count === 0 ? null : (
    <Button onClick={() => actions.show("review")}>{say("review", { count })}</Button>
  );
}
