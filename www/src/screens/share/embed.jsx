import { formatOptions } from "../../engine/options.js";
import { links } from "../../shell/links.js";
import { Dialog } from "../../ui/dialog.jsx";
import { CopyField, LocalWarning } from "../../ui/take-away.jsx";
import { iframeCode, snippetCode } from "./embed-code.js";

/** @param {import("../../shell/app/view.js").ViewProps} props */
export default function Embed({ view, actions }) {
  const { words, context, hostLanguage } = view;
  const say = words.from("share");
  const first = view.firstOptions();
  // A seed is shorter than a board, and brings a proof that it can be cleared.
  const isSeeded = context.options?.seed !== undefined && context.options.board === undefined;
  const attributes = formatOptions(
    isSeeded ? { ...context.options, ...(first.on_stuck && { on_stuck: first.on_stuck }) } : first,
  );
  if (hostLanguage) attributes.push(["lang", hostLanguage]);
  return (
    <Dialog title={words.say("embed")} onClose={actions.back}>
      {view.game.position > 0 && <p>{say("firstDeal")}</p>}
      <LocalWarning />
      {links.hasEmbedScript && (
        <CopyField label={say("snippet")} text={snippetCode(attributes, "element.js")} rows={4} />
      )}
      <CopyField label={say("iframe")} text={iframeCode(attributes, words.say("title"))} rows={4} />
      {links.hasEmbedScript && (
        <CopyField label={say("oneScript")} text={snippetCode(attributes, "embed.js")} rows={4} />
      )}
    </Dialog>
  );
}
