// Today's review: the pairs that are due, as flip cards. The pupil says which they knew.
import { useEffect, useRef, useState } from "preact/hooks";
import { Button, IconButton } from "../../../ui/buttons.jsx";
import { useFocus } from "../../../ui/hooks.js";
import { mediaOf } from "../sides.js";
import { deckOf } from "./deck.js";
import { CardScreen, FlipCard } from "./flip-card.jsx";
import { keepMedia, restoreMedia } from "./media.js";

/** @param {import("../../../shell/app/view.js").ViewProps} props */
export default function Review({ view: { words }, actions }) {
  const say = words.from("study");
  const page = useRef(/** @type {HTMLDivElement | null} */ (null));
  useFocus(page, true);
  const [deck] = useState(() => actions.perform(deckOf));
  const [due] = useState(() => deck.due());
  const hasMedia = mediaOf(due.map(({ pair }) => pair)).length > 0;
  const [pairs, setPairs] = useState(hasMedia ? undefined : due.map(({ pair }) => pair));
  useEffect(() => {
    if (!hasMedia) return;
    Promise.all(due.map(({ pair }) => restoreMedia(deck, pair))).then(setPairs);
    return () => void keepMedia(deck, []).catch(() => {});
  }, []);
  const [known, setKnown] = useState(/** @type {boolean[]} */ ([]));
  const [isTurned, setTurned] = useState(false);
  const row = known.length;
  /** The button that had the focus is about to go. @param {boolean} turned */
  const turn = (turned) => {
    /** @type {HTMLElement | null | undefined} */ (page.current?.querySelector(".flip-card"))?.focus();
    setTurned(turned);
  };
  /** @param {boolean} wasKnown */
  const answer = (wasKnown) => {
    deck.note([due[row]], wasKnown);
    setKnown([...known, wasKnown]);
    turn(false);
    if (row + 1 === due.length) page.current?.focus();
  };
  const asking = pairs && row < due.length && (
    <>
      <FlipCard
        {...{ row, isTurned }}
        list={{ pairs, voices: due[row].voices }}
        hint={say("howToReview")}
        onTurn={() => setTurned(!isTurned)}
      />
      <footer key={isTurned}>
        {isTurned && <Button onClick={() => answer(false)}>{say("notYet")}</Button>}
        <Button class="button primary" onClick={() => (isTurned ? answer(true) : turn(true))}>
          {say(isTurned ? "knewIt" : "turnOver")}
        </Button>
      </footer>
    </>
  );
  return (
    <div class="review" ref={page} tabIndex={-1}>
      <CardScreen
        title={say("review")}
        at={Math.min(row + 1, due.length)}
        count={due.length}
        before={<IconButton label={words.say("close")} icon="close" onClick={actions.back} />}
      >
        {asking}
        {row === due.length && (
          <section class="card" role="status">
            <h3>{say("reviewed", { known: known.filter(Boolean).length, total: due.length })}</h3>
            <p>{say(known.includes(false) ? "backTomorrow" : "backLater")}</p>
            <Button class="button primary" onClick={actions.back}>
              {say("done")}
            </Button>
          </section>
        )}
      </CardScreen>
    </div>
  );
}
