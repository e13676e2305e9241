// The activity as pupils will get it: a second game element, with the very parameters that are published.
import { useEffect, useMemo, useRef } from "preact/hooks";
import { mediaOf } from "../../modes/pairs/sides.js";
import { useWords } from "../../ui/hooks.js";
import { parametersOfDraft } from "./links.js";
import { addPairs, EMPTY_TABLE, review } from "./list/table.js";

const AFTER_TYPING_MS = 350;
/** The preview is packed anew after every change, so of many pictures or recordings it takes only the first. */
const MOST_PICTURE_BYTES = 150_000;
const EVENTS = ["match", "shuffle", "won", "lost", "finished", "marked"].map((name) => `lianliankan-${name}`);

/**
 * The first pairs, if all of them are too heavy. They fill a board at least.
 * @param {import("./drafts.js").Draft} draft
 */
function firstPairs({ table, settings }) {
  const { pairs } = review(table);
  let bytes = 0;
  const end = pairs.findIndex((pair, at) => {
    for (const url of mediaOf([pair])) bytes += url.length;
    return bytes > MOST_PICTURE_BYTES && at >= settings.per_round;
  });
  return end < 0 ? undefined : addPairs(EMPTY_TABLE, pairs.slice(0, end));
}

/**
 * @param {{draft?: import("./drafts.js").Draft, lacksPairs: boolean}} props There is no draft while it cannot be played.
 */
export function Preview({ draft, lacksPairs }) {
  const words = useWords();
  const say = words.from("maker");
  const frame = useRef(/** @type {HTMLDivElement | null} */ (null));
  const first = useMemo(
    () => (draft?.kind === "pairs" ? firstPairs(draft) : undefined),
    [draft?.kind, draft?.table, draft?.settings.per_round],
  );
  useEffect(() => {
    const show = () => {
      const game = document.createElement("lianliankan-game");
      // It opens on the board, where a change is easiest to see.
      const shown = draft && {
        ...draft,
        table: first ?? draft.table,
        editions: [],
        published: [],
        settings: { ...draft.settings, study: false },
      };
      for (const [name, value] of shown ? parametersOfDraft(shown) : []) game.setAttribute(name, value);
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
      {first && <p class="small">{say("firstPairs", { count: first.rows.length })}</p>}
      <div class="frame" ref={frame} data-empty={lacksPairs ? say("noPreview") : ""} />
    </section>
  );
}
