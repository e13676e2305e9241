import { formatOptions } from "../../engine/options.js";
import { links } from "../../shell/links.js";
import { Dialog } from "../../ui/dialog.jsx";
import { CopyField, LocalWarning } from "../../ui/take-away.jsx";
import { iframeCode, snippetCode } from "./embed-code.js";

/** @param {import("../../shell/app/view.js").ViewProps} props */
export default function Embed({ view, actions }) {
  const { words, game, context, hostLanguage } = view;
  const say = words.from("share");
  const first = view.firstOptions();
  // A seed is shorter than a board, and brings a proof that it can be cleared.
  const isSeeded = context.options?.seed !== undefined && context.options.board === undefined;
  const options = isSeeded
    ? { ...context.options, ...(first.on_stuck && { on_stuck: first.on_stuck }) }
    : first;
  // Only a save holds a board with its texts, and only the page takes a save.
  const hasTexts = Boolean(game.state.faces);
  /** @type {[string, string][]} */
  const attributes = hasTexts ? [["puzzle", view.write("puzzle")]] : formatOptions(options);
  const hasSnippets = links.hasEmbedScript && !hasTexts;
  const differences = [
    game.position > 0 && say("firstDeal"),
    !hasTexts && say("otherPictures"),
    !hasTexts && (game.hints_left !== null || game.items || game.goal.type !== "clear") && say("noLimits"),
  ].flatMap((sentence) => sentence || []);
  if (hostLanguage) attributes.push(["lang", hostLanguage]);
  return (
    <Dialog title={words.say("embed")} onClose={actions.back}>
      {differences.length > 0 && <p>{words.join(...differences)}</p>}
      <LocalWarning />
      {hasSnippets && (
        <CopyField label={say("snippet")} text={snippetCode(attributes, "element.js")} rows={4} />
      )}
      <CopyField label={say("iframe")} text={iframeCode(attributes, words.say("title"))} rows={4} />
      {hasSnippets && (
        <CopyField label={say("oneScript")} text={snippetCode(attributes, "embed.js")} rows={4} />
      )}
    </Dialog>
  );
}
