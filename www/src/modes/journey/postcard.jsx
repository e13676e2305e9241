// The end of a chapter.
import { chapterAt, chapterCount } from "../../engine/progress.js";
import { Backdrop } from "../../ui/art/backdrop.jsx";
import { Panda } from "../../ui/art/mascot/panda.jsx";
import { Button } from "../../ui/buttons.jsx";
import { useStyles } from "../../ui/hooks.js";
import { Page } from "../../ui/page.jsx";
import { chapterLabel, StarCount } from "./chapters.jsx";
import styles from "./postcard.css";

/** Back from the map then leads to the board, and not to a page that has been seen. @type {(actions: Props["actions"], leaves: number) => void} */
export function travelOn(actions, leaves) {
  actions.back();
  actions.show("journey", { leaves });
}

/** @typedef {import("../../shell/app/view.js").ViewProps} Props */

/** @param {Props & {index: number}} props */
export default function Postcard({ index, view: { words, progress }, actions }) {
  useStyles(styles);
  const say = words.from("journey");
  const chapter = chapterAt(progress, index);
  const greeting = say("greetings", { place: words.name("backdrop", chapter.id) });
  const goOn = () => {
    if (index + 1 !== chapterCount()) return travelOn(actions, index);
    actions.back();
    actions.show("finale");
  };
  return (
    <Page title={greeting} class="farewell">
      <div class="postcard">
        <div class="postcard-view">
          <Backdrop id={chapter.id} dark={false} />
          <span class="postage">
            <Panda mood="cheer" size={56} />
          </span>
        </div>
        <h2>{greeting}</h2>
        <p>
          {chapterLabel(chapter, words)}
          <StarCount chapter={chapter} words={words} />
        </p>
      </div>
      <Button class="button primary" onClick={goOn}>
        {say("travelOn")}
      </Button>
    </Page>
  );
}
