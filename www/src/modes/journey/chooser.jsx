import { catalogue } from "../../engine/engine.js";
import { ContinueButton } from "../../new-game/continue-button.jsx";
import { Button } from "../../ui/buttons.jsx";
import { useStyles } from "../../ui/hooks.js";
import { Stars } from "../../ui/icons.jsx";
import styles from "./chooser.css";
import { levelContext } from "./levels.js";
import phrases from "./words.js";

/** @param {import("../../app/view.js").ScreenProps} props */
export default function JourneyChooser(props) {
  useStyles(styles);
  const { view, actions } = props;
  const { words } = view;
  const say = words.from(phrases);
  const earned = view.progress.stars;
  const levels = catalogue().levels.map((_, index) => {
    const level = index + 1;
    const count = earned[level] ?? 0;
    const isOpen = level === 1 || count > 0 || earned[level - 1] > 0;
    const label = say("levelLabel", level, isOpen ? words.say("stars", count) : say("locked"));
    return (
      <Button
        key={level}
        class={isOpen && !count ? "current" : ""}
        disabled={!isOpen}
        aria-label={label}
        onClick={() => actions.start(levelContext(level))}
      >
        {level}
        <Stars count={count} label={label} />
      </Button>
    );
  });
  return (
    <>
      <p>{say("journeyIntro")}</p>
      <div class="levels">{levels}</div>
      <div class="buttons footer">
        <ContinueButton slot="journey" {...props} />
      </div>
    </>
  );
}
