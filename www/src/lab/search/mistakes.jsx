// Classic bugs, to switch on in the finders.
import { useState } from "preact/hooks";
import { Button } from "../../ui/buttons.jsx";
import { Result, Switch } from "../parts.jsx";
import { allMistakes, exposeMistake, findersOf, switchMistake } from "../state.js";

/** @param {{lab: import("../view.js").Lab}} props */
export function Mistakes({ lab: { state, say, change } }) {
  const [exposed, setExposed] = useState(/** @type {import("../state.js").Change} */ ({}));
  /** @param {import("../../engine/lab.js").Mistake} mistake */
  const card = (mistake) => {
    const isOn = state.mistakes.includes(mistake);
    const isExposed = isOn && exposed.study === state.study && exposed.mistakes?.[0] === mistake;
    const isIdle = isOn && !findersOf(mistake).includes(state.finder);
    const expose = () => {
      const found = exposeMistake(state, mistake);
      setExposed(found);
      change(found);
    };
    return (
      <div key={mistake} class="lab-mistake">
        <Switch
          id={`lab-${mistake}`}
          label={say(mistake)}
          isOn={isOn}
          onChange={(isOn) => change(switchMistake(state, mistake, isOn))}
        />
        <p>{say(`${mistake}_why`)}</p>
        <Button aria-describedby={`lab-${mistake}`} onClick={expose}>
          {say("expose")}
        </Button>
        <Result cause={isExposed && exposed}>
          {isExposed && <p>{say(state.study.origin === "example" ? "exposed_elsewhere" : "exposed_here")}</p>}
          {isIdle && <p>{say("other_finder", { finder: say(state.finder) })}</p>}
        </Result>
      </div>
    );
  };
  return (
    <>
      <p class="lab-note">{say("mistakes_intro")}</p>
      {allMistakes().map(card)}
    </>
  );
}
