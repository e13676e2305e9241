import { Button } from "../../ui/buttons.jsx";
import { useStyles } from "../../ui/hooks.js";
import styles from "./chooser.css";
import { dailyContext, streak, today } from "./dates.js";
import phrases from "./words.js";

/** @param {import("../../app/view.js").ScreenProps} props */
export default function DailyChooser({ view: { words, progress }, actions }) {
  useStyles(styles);
  const run = streak(progress.days, today());
  return (
    <>
      <p class="date">
        {new Date().toLocaleDateString(words.tag, { weekday: "long", month: "long", day: "numeric" })}
      </p>
      <p>{words.from(phrases)(progress.days.includes(today()) ? "dailyDone" : "dailyIntro")}</p>
      {run > 0 && <p class="tag">{words.say("streak", run)}</p>}
      <div class="buttons footer">
        <Button class="button primary" onClick={() => actions.start(dailyContext(today()))}>
          {words.say("start")}
        </Button>
      </div>
    </>
  );
}
