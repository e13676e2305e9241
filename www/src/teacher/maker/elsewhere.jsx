// What stands for the maker in a form that does not carry it: an embedded board, or a course's package.
import { links, linkTo } from "../../shell/links.js";
import { Dialog } from "../../ui/dialog.jsx";

/** @param {import("../../shell/app/view.js").ViewProps} props */
export default function Elsewhere({ view: { words }, actions }) {
  const say = words.from("elsewhere");
  return (
    <Dialog title={words.say("maker")} onClose={actions.back}>
      <p>{say("elsewhere")}</p>
      {links.hasEmbedScript && (
        <a href={linkTo([["maker", ""]])} target="_blank" rel="noopener">
          {say("open")}
        </a>
      )}
    </Dialog>
  );
}
