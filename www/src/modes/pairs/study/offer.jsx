import { useEffect, useState } from "preact/hooks";
import { Button } from "../../../ui/buttons.jsx";
import { useWords } from "../../../ui/hooks.js";
import { deckOf } from "./deck.js";

/**
 * The way to the review. There is none on a day when nothing is due.
 * @param {Pick<import("../../../shell/app/view.js").ViewProps, "actions">} props
 */
export default function ReviewOffer({ actions }) {
  const say = useWords().from("pairs");
  const [, setChanges] = useState(0);
  // Another tab may do the review.
  useEffect(() => {
    const follow = () => setChanges((changes) => changes + 1);
    addEventListener("storage", follow);
    return () => removeEventListener("storage", follow);
  }, []);
  const count = actions.perform(deckOf).due().length;
  return count === 0 ? null : (
    <Button onClick={() => actions.show("review")}>{say("review", { count })}</Button>
  );
}
