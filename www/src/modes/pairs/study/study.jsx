// The study step: the list as flip cards, before the first board.
import { useState } from "preact/hooks";
import { Button, IconButton } from "../../../ui/buttons.jsx";
import { FullScreenButton } from "../full-screen.jsx";
import { goToRound, showCard } from "../pupil.js";
import { CardScreen, FlipCard } from "./flip-card.jsx";
import ReviewOffer from "./offer.jsx";

/** @param {import("../../../shell/app/view.js").ViewProps & {list: import("../given.js").GivenList, row: number}} props */
export default function Study({ view: { words, assignment, context }, actions, list, row }) {
  const say = words.from("study");
  const [isTurned, setTurned] = useState(false);
  const count = list.pairs.length;
  /** @param {1 | -1} step */
  const move = (step) => {
    if (!list.pairs[row + step]) return;
    setTurned(false);
    actions.perform(showCard, row + step);
  };
  return (
    <CardScreen
      title={assignment}
      at={row + 1}
      count={count}
      after={
        <>
          <FullScreenButton />
          <IconButton
            label={words.say("settings")}
            icon="settings"
            onClick={() => actions.show("settings")}
          />
        </>
      }
    >
      <FlipCard
        {...{ list, row, isTurned }}
        hint={say("howToStudy")}
        readsAloud={list.voices.some(Boolean)}
        onTurn={() => setTurned(!isTurned)}
        onMove={move}
      />
      <footer>
        <IconButton label={say("previous")} icon="previous" enabled={row > 0} onClick={() => move(-1)} />
        <Button
          class={row + 1 < count ? "button start" : "button start primary"}
          onClick={() => actions.act({ type: "resume" })}
        >
          {say("start")}
        </Button>
        <IconButton label={say("next")} icon="next" enabled={row + 1 < count} onClick={() => move(1)} />
      </footer>
      {Object(context).replaced ? (
        <Button onClick={() => actions.perform(goToRound, "back")}>{say("undoStartAgain")}</Button>
      ) : (
        <ReviewOffer actions={actions} />
      )}
    </CardScreen>
  );
}
