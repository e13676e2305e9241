// Shaped boards, each a picture that starts a Relaxed game.
import { dealContext } from "../../game/sessions.js";
import { Shape } from "../../modes/journey/shape.jsx";
import { Button } from "../../ui/buttons.jsx";
import { optionsOfShape, SHAPES } from "./shapes.js";

/** @param {import("../../shell/app/view.js").ViewProps} props */
export function Gallery({ view, actions }) {
  const say = view.words.from("new-game");
  /** @param {string[]} rows */
  const start = (rows) =>
    actions.start(dealContext({ mode: "relaxed", slot: "relaxed" }, optionsOfShape(rows)));
  return (
    <fieldset class="choices gallery">
      <legend>{say("shapes")}</legend>
      <div>
        {Object.entries(SHAPES).map(([name, rows]) => {
          const label = say(/** @type {keyof typeof SHAPES} */ (name));
          return (
            <Button
              key={name}
              class=""
              data-shape={name}
              title={label}
              aria-label={label}
              onClick={() => start(rows)}
            >
              <Shape rows={rows} />
            </Button>
          );
        })}
      </div>
    </fieldset>
  );
}
