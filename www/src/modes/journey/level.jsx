// The rules that are new in a level, each as a picture and a sentence.

import { useState } from "preact/hooks";
import { Button } from "../../ui/buttons.jsx";
import { Dialog } from "../../ui/dialog.jsx";
import { useStyles } from "../../ui/hooks.js";
import { levelName } from "../names.js";
import { IdeaPicture } from "./idea-picture.jsx";
import styles from "./journey.css";
import { ideasNewIn, levelContext } from "./levels.js";
import { UntimedSwitch } from "./timing.jsx";
import { useWay } from "./way.js";

/** @param {import("../../shell/app/view.js").ViewProps & {level: number}} props */
export default function Level({ level, view, actions }) {
  useStyles(styles);
  const { words } = view;
  const say = words.from("journey");
  // The switch must not take away the lesson that it stands in.
  const [ideas] = useState(() => ideasNewIn(level, view));
  const way = useWay(level);
  return (
    <Dialog title={levelName(level, words)} class="brief" onClose={actions.back}>
      {ideas.map((idea) => (
        <div key={idea} class="idea">
          <IdeaPicture idea={idea} way={way} />
          <h3>{say(`idea_${idea}`)}</h3>
          <p>{say(`lesson_${idea}`)}</p>
          {idea === "clock" && <UntimedSwitch {...{ view, actions }} />}
        </div>
      ))}
      <div class="buttons footer">
        <Button class="button primary" onClick={() => actions.start(levelContext(level))}>
          {words.say("start")}
        </Button>
      </div>
    </Dialog>
  );
}
