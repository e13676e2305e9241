// Links to a puzzle and to a replay.
import { linkTo } from "../../shell/links.js";
import { Button } from "../../ui/buttons.jsx";
import { Dialog } from "../../ui/dialog.jsx";
import { CopyField, LocalWarning } from "../../ui/take-away.jsx";

/** @param {import("../../shell/app/view.js").ViewProps} props */
export default function Share({ view: { words, game, write }, actions }) {
  const say = words.from("share");
  /** @param {"puzzle" | "replay"} form */
  const field = (form) => {
    const url = linkTo([[form, write(form)]]);
    return <CopyField label={say(`${form}Link`)} text={url} shared={{ title: words.say("title"), url }} />;
  };
  return (
    <Dialog title={words.say("share")} onClose={actions.back}>
      <LocalWarning />
      {field("puzzle")}
      {(game.position > 0 || game.watched) && field("replay")}
      {game.position > 0 && !game.watched && (
        <Button onClick={() => actions.show("challenge")}>{words.say("challenge")}</Button>
      )}
    </Dialog>
  );
}
