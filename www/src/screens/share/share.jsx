// Links to a puzzle and to a replay.
import { linkTo } from "../../shell/links.js";
import { Button } from "../../ui/buttons.jsx";
import { Dialog } from "../../ui/dialog.jsx";
import { CopyField, LocalWarning } from "../../ui/take-away.jsx";

/** @param {import("../../shell/app/view.js").ScreenProps} props */
export default function Share({ view: { words, game, mode }, actions }) {
  const say = words.from("share");
  /** @param {"puzzle" | "replay"} form */
  const field = (form) => {
    const url = linkTo([[form, actions.write(form)]]);
    return <CopyField label={say(`${form}Link`)} text={url} shared={{ title: words.say("title"), url }} />;
  };
  return (
    <Dialog title={words.say("share")} onClose={actions.back}>
      <LocalWarning />
      {field("puzzle")}
      {(game.position > 0 || mode.isWatched) && field("replay")}
      {game.position > 0 && !mode.isWatched && (
        <Button onClick={() => actions.show("challenge")}>{words.say("challenge")}</Button>
      )}
    </Dialog>
  );
}
