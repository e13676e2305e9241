// The end of the Journey: the road behind, chapter by chapter.

import { journey } from "../../engine/progress.js";
import { Backdrop } from "../../ui/art/backdrop.jsx";
import { LogoMark } from "../../ui/art/logo.jsx";
import { Button } from "../../ui/buttons.jsx";
import { useStyles } from "../../ui/hooks.js";
import { Icon } from "../../ui/icons.jsx";
import { Page } from "../../ui/page.jsx";
import styles from "./journey.css";
import { chapterOf } from "./levels.js";

/** @param {import("../../shell/app/view.js").ViewProps} props */
export default function Finale({ view: { words, progress, look }, actions }) {
  useStyles(styles);
  const say = words.from("journey");
  const { chapters, levels } = journey();
  const [total, most] = [progress.total_stars, 3 * levels.length];
  /** @param {number} index */
  const postcard = (index) => {
    const own = levels.flatMap(({ chapter }, place) => (chapter === index ? place + 1 : []));
    const { id } = chapterOf(own[0]);
    return (
      <li key={id} style={{ "--nth": index }}>
        <span>
          <Backdrop id={id} dark={look.dark} />
        </span>
        {words.name("backdrop", id)}
        <small>
          <Icon name="star" class="star earned" />
          {own.reduce((sum, level) => sum + (progress.stars[level] ?? 0), 0)}
        </small>
      </li>
    );
  };
  return (
    <Page title={say("finale")} class="finale">
      <div class="panel">
        <LogoMark />
        <h2>{say("finale")}</h2>
        <p>
          {words.join(
            say("finaleStory", { levels: levels.length }),
            total < most ? say("starsToGo", { stars: total, total: most }) : say("everyStar"),
          )}
        </p>
        <ul>{chapters.map((_, index) => postcard(index))}</ul>
        <div class="buttons">
          <Button onClick={() => actions.show("journey")}>{words.name("mode", "journey")}</Button>
          <Button class="button primary" onClick={() => actions.show("home")}>
            {words.say("home")}
          </Button>
        </div>
      </div>
    </Page>
  );
}
