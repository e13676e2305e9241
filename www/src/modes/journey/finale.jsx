// The end of the Journey: the road behind, chapter by chapter, and the endless one ahead.
import { chapterCount } from "../../engine/progress.js";
import { Panda } from "../../ui/art/mascot/panda.jsx";
import { Button } from "../../ui/buttons.jsx";
import { useStyles } from "../../ui/hooks.js";
import { Page } from "../../ui/page.jsx";
import { Postcards } from "./chapters.jsx";
import styles from "./postcard.css";
import { travelOn } from "./postcard.jsx";

/** @param {import("../../shell/app/view.js").ViewProps} props */
export default function Finale({ view, actions }) {
  useStyles(styles);
  const say = view.words.from("journey");
  return (
    <Page title={say("finale")} class="farewell">
      <div class="panel finale">
        <Panda mood="cheer" size={84} />
        <h2>{say("finale")}</h2>
        <p>{say("finaleStory")}</p>
        <Postcards view={view} />
      </div>
      <Button class="button primary" onClick={() => travelOn(actions, chapterCount() - 1)}>
        {say("travelOn")}
      </Button>
    </Page>
  );
}
