// The game in play, to send: its picture, with a link to its puzzle.
import { linkTo } from "../../shell/links.js";
import { CopyField } from "../../ui/take-away.jsx";
import { clockText } from "../../ui/words/words.js";
import { ShareSheet } from "./sheet.jsx";

/** @param {import("../../shell/app/view.js").ViewProps} props */
export default function Share({ view, actions }) {
  const { words, game, write } = view;
  const say = words.from("share");
  const url = linkTo([["puzzle", write("puzzle")]]);
  const isOwnWin = game.result && !game.autoplayed && !game.watched;
  const text = isOwnWin ? say("boast", { time: clockText(game.state.elapsed_ms) }) : say("invite");
  const links = (
    <>
      <CopyField label={say("puzzleLink")} text={url} />
      {(game.position > 0 || game.watched) && (
        <CopyField label={say("replayLink")} text={linkTo([["replay", write("replay")]])} />
      )}
    </>
  );
  return <ShareSheet {...{ view, actions, text, url, links }} />;
}
