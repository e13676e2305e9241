// The activity as pupils will get it: a second game element, with the very parameters that are published.
import { useEffect, useRef } from "preact/hooks";
import { useWords } from "../../ui/hooks.js";
import { parametersOfDraft } from "./links.js";

const AFTER_TYPING_MS = 350;
const EVENTS = ["match", "shuffle", "won", "lost", "finished", "marked"].map((name) => `lianliankan-${name}`);

/** @param {{draft?: import("./drafts.js").Draft}} props There is no draft while it cannot be played. */
export function Preview({ draft }) {
  const words = useWords();
  const say = words.from("maker");
  const frame = useRef(/** @type {HTMLDivElement | null} */ (null));
  useEffect(() => {
    const show = () => {
      const game = document.createElement("lianliankan-game");
      for (const [name, value] of draft ? parametersOfDraft(draft) : []) game.setAttribute(name, value);
      game.lang = words.tag;
      // What happens in a preview is nothing for the page around the maker to record.
      for (const type of EVENTS) game.addEventListener(type, (event) => event.stopPropagation());
      frame.current?.replaceChildren(...(draft ? [game] : []));
    };
    const timer = setTimeout(show, frame.current?.firstChild ? AFTER_TYPING_MS : 0);
    return () => clearTimeout(timer);
  }, [draft?.kind, draft?.table, draft?.settings, draft?.puzzle, draft?.lab, words]);
  return (
    <section class="preview" aria-label={say("preview")}>
      <h3>{say("preview")}</h3>
      <div class="frame" ref={frame} data-empty={say("noPreview")} />
    </section>
  );
}
