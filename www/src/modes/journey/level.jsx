// What a level asks for, before it is played.
import { journey } from "../../engine/progress.js";
import { inSlot } from "../../game/store/games.js";
import { Button } from "../../ui/buttons.jsx";
import { Dialog } from "../../ui/dialog.jsx";
import { useStyles } from "../../ui/hooks.js";
import { Stars } from "../../ui/icons.jsx";
import { rulesInBrief } from "../../ui/words/rules.js";
import { clockText } from "../../ui/words/words.js";
import { RaceBestButton } from "../race/best-button.jsx";
import styles from "./journey.css";
import { chapterOf, levelContext } from "./levels.js";
import { Shape } from "./shape.jsx";

/** @param {import("../../shell/app/view.js").ViewProps & {level: number}} props */
export default function Level({ level, view, actions }) {
  useStyles(styles);
  const { words, progress } = view;
  const say = words.from("journey");
  const { levels } = journey();
  const { shape, goal, goal_total, star_seconds, chapter, stones, ice, ...rules } = levels[level - 1];
  const { id, idea } = chapterOf(level);
  const opensChapter = levels[level - 2]?.chapter !== chapter;
  const [two, three] = star_seconds.map((seconds) => clockText(1000 * seconds));
  const conditions = [say("oneStar"), say("twoStars", { time: two }), say("threeStars", { time: three })];
  const traits = [
    stones > 0 && say("stones", { count: stones }),
    ice > 0 && say("ice", { count: ice }),
    ...rulesInBrief(rules, words),
  ];
  const stored = view.saved.games.peek(inSlot("journey"));
  const isBegun = stored?.context.level === level && stored.game.resumable;
  return (
    <Dialog
      title={`${words.say("level", { level })} · ${words.name("backdrop", id)}`}
      class="brief"
      onClose={actions.back}
    >
      <div class="level-goal">
        <Shape rows={shape} />
        <div>
          <h3>{say(`goal_${goal}`, { total: goal_total })}</h3>
          <p>{traits.filter(Boolean).join(" · ")}</p>
        </div>
      </div>
      {opensChapter && <p class="lesson">{say(`lesson_${idea}`)}</p>}
      <ul class="star-rules">
        {conditions.map((condition, index) => (
          <li key={condition} class={(progress.stars[level] ?? 0) > index ? "met" : undefined}>
            <Stars count={index + 1} label={words.say("stars", { stars: index + 1 })} />
            {condition}
          </li>
        ))}
      </ul>
      <div class="buttons footer">
        <RaceBestButton board={{ level }} {...{ view, actions }} />
        <Button class="button primary" onClick={() => actions.start(levelContext(level))}>
          {words.say(isBegun ? "continue" : "start")}
        </Button>
      </div>
    </Dialog>
  );
}
