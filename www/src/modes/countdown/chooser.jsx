import { useState } from "preact/hooks";
import { catalogue } from "../../engine/engine.js";
import { dealContext } from "../../game/sessions.js";
import { BoardForm } from "../../screens/new-game/board-form.jsx";
import { lastChosen } from "../../screens/new-game/form.js";
import { Button } from "../../ui/buttons.jsx";
import { Choices } from "../../ui/choices.jsx";

const MINUTES = ["1", "2", "3", "5", "10", "20"];

/** @param {import("../../shell/app/view.js").ViewProps} props */
export default function CountdownChooser(props) {
  const { view, actions } = props;
  const say = view.words.from("countdown");
  const [seconds, setSeconds] = useState(
    () => lastChosen("countdown", view)?.context.seconds ?? catalogue().countdown_seconds,
  );
  return (
    <BoardForm
      {...props}
      slot="countdown"
      contextFor={(asked) => dealContext({ mode: "countdown", slot: "countdown", seconds }, asked)}
      extra={<Button onClick={() => actions.show("topTen")}>{say("topTen")}</Button>}
    >
      <Choices
        name="minutes"
        legend={say("minutes")}
        values={MINUTES}
        chosen={String(seconds / 60)}
        face={String}
        onChoose={(minutes) => setSeconds(60 * Number(minutes))}
      />
    </BoardForm>
  );
}
