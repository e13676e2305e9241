import { useMemo, useState } from "preact/hooks";
import { catalogue } from "../../engine/engine.js";
import { dealContext } from "../../game/sessions.js";
import { inSlot } from "../../game/store/games.js";
import { BoardForm } from "../../screens/new-game/board-form.jsx";
import { lastChosen } from "../../screens/new-game/form.js";
import { QuickStart } from "../../screens/new-game/quick-start.jsx";
import { Button } from "../../ui/buttons.jsx";
import { Choices } from "../../ui/choices.jsx";
import { GravityPicture } from "../../ui/gravity-picture.jsx";
import { clockText } from "../../ui/words/words.js";
import { ARCADE_SLOT, nextInArcade } from "./arcade.js";

/** @typedef {import("../../shell/app/view.js").ViewProps} Props */

const MINUTES = ["1", "2", "3", "5", "10", "20"];

/** @param {number} seconds @returns {import("../../screens/new-game/form.js").ContextFor} */
const contextIn = (seconds) => (asked) =>
  dealContext({ mode: "countdown", slot: "countdown", seconds }, asked);

/** @param {Props & {onCustom(): void}} props */
export function QuickCountdown(props) {
  const { view, actions } = props;
  const seconds = catalogue().countdown_seconds;
  return (
    <QuickStart
      {...props}
      slot="countdown"
      contextFor={contextIn(seconds)}
      note={clockText(1000 * seconds)}
      extra={<Button onClick={() => actions.show("topTen")}>{view.words.from("countdown")("topTen")}</Button>}
    >
      <Arcade {...props} />
    </QuickStart>
  );
}

/** It goes on with an unfinished board, or else deals the next. @param {Props} props */
function Arcade({ view, actions }) {
  const say = view.words.from("new-game");
  const name = inSlot(ARCADE_SLOT);
  const last = useMemo(() => view.saved.games.peek(name), []);
  const { number, total, deal } = nextInArcade(last);
  const play = () => (last?.game.resumable ? actions.resume(name) : actions.start(deal()));
  return (
    <Button class="arcade" onClick={play}>
      <GravityPicture gravity="outward" />
      <span>
        <strong>{say("arcade")}</strong>
        <small>{say("aboutArcade")}</small>
        <small>{say("boardOf", { number, total })}</small>
      </span>
    </Button>
  );
}

/** @param {Props} props */
export function CustomCountdown(props) {
  const { view } = props;
  const [seconds, setSeconds] = useState(
    () => lastChosen("countdown", view)?.context.seconds ?? catalogue().countdown_seconds,
  );
  return (
    <BoardForm {...props} slot="countdown" contextFor={contextIn(seconds)}>
      <Choices
        name="minutes"
        legend={view.words.from("countdown")("minutes")}
        values={MINUTES}
        chosen={String(seconds / 60)}
        face={String}
        onChoose={(minutes) => setSeconds(60 * Number(minutes))}
      />
    </BoardForm>
  );
}
