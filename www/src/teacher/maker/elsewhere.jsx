// What stands for the maker in a form that does not carry it: an embedded board, or a course's package.
import { links, linkTo } from "../../shell/links.js";
import { Dialog } from "../../ui/dialog.jsx";

const phrases = {
  en: {
    elsewhere:
      "The maker is on the home screen of the full game, and of lianliankan.html. Paste your list there.",
    open: "Open the maker",
  },
  zh: {
    elsewhere: "“制作练习”在完整游戏和 lianliankan.html 的主页上。请把列表粘贴到那里。",
    open: "去制作练习",
  },
};

/** @param {import("../../shell/app/view.js").ScreenProps} props */
export default function Elsewhere({ view: { words }, actions }) {
  const say = words.from(phrases);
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
