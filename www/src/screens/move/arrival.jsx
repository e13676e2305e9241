// What a link with progress opens. Progress cannot be taken out again, so it asks first.
import { useMemo } from "preact/hooks";
import { relaxedContext } from "../../game/sessions.js";
import { takeProgress, unpackProgress } from "../../game/store/progress-link.js";
import { parametersOf } from "../../shell/links.js";
import { Panda } from "../../ui/art/mascot/panda.jsx";
import { Button } from "../../ui/buttons.jsx";
import { Dialog } from "../../ui/dialog.jsx";
import { useStyles } from "../../ui/hooks.js";
import styles from "./move.css";

/** @param {string} text */
function read(text) {
  try {
    return { carried: unpackProgress(text) };
  } catch (error) {
    return { error };
  }
}

/** @param {import("../../shell/app/view.js").ViewProps} props */
export default function Arrival({ view: { words, saved, context }, actions }) {
  useStyles(styles);
  const say = words.from("move");
  const text = parametersOf(location).get("progress") ?? "";
  const { carried, error } = useMemo(() => read(text), [text]);
  const { stars = {}, days = [], late_days = [] } = carried?.progress ?? {};
  const take = () => {
    if (carried) actions.perform(takeProgress, carried);
    actions.back();
    // A new device opens on the guided board, which a player with progress has no wish to continue.
    const isLanding = context.mode === "guided";
    if (isLanding) actions.start(relaxedContext({}));
    actions.show("home", { isLanding });
    actions.speak(words.from("records")("imported"));
  };
  return (
    <Dialog title={say("arrived")} class="brief move" onClose={actions.back}>
      <Panda mood={carried ? "glad" : "sad"} size={96} />
      {carried ? (
        <>
          <p class="carried">
            <b>{say("stars", { count: Object.values(stars).reduce((sum, count) => sum + count, 0) })}</b>
            <b>{say("dailies", { count: new Set([...days, ...late_days]).size })}</b>
          </p>
          <p>{saved.lasts ? say("nothingLost") : words.from("records")("notKept")}</p>
          <Button class="button primary" onClick={take}>
            {say("add")}
          </Button>
        </>
      ) : (
        <p role="alert">{words.join(words.say("badLink"), words.explain(error))}</p>
      )}
    </Dialog>
  );
}
