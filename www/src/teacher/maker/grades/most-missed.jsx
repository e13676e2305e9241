// The pairs that the class missed, and the way to revise them.
import { SideText } from "../../../modes/pairs/side.jsx";
import { listId } from "../../../modes/pairs/sides.js";
import { Button } from "../../../ui/buttons.jsx";
import { useWords } from "../../../ui/hooks.js";
import { Panel } from "../fields.jsx";
import { draftOfPairs } from "../links.js";

/**
 * @param {{editor: import("../use-draft.js").Editor, table: import("./class-table.js").ClassTable,
 *   onRevision(): void}} props
 */
export function MostMissed({ editor, table: { mostMissed, revision, pairs }, onRevision }) {
  const words = useWords();
  const say = words.from("grades");
  const revise = () => {
    const { settings, pupils } = editor.current();
    const chosen = revision.map((row) => pairs[row]);
    // The very same list would open on each pupil's finished attempt.
    if (listId(chosen) === listId(pairs)) chosen.reverse();
    const title = say("revisionOf", { title: settings.title || words.from("maker")("untitled") });
    editor.open({ ...draftOfPairs(chosen, { ...settings, title }), pupils });
    onRevision();
  };
  return (
    <Panel title={say("mostMissed")}>
      {mostMissed.length === 0 ? (
        <p>{say("noneMissed")}</p>
      ) : (
        <div class="row">
          <Button class="button primary" onClick={revise}>
            {say("revise")}
          </Button>
          <span class="small">{words.from("maker")("pairCount", { count: revision.length })}</span>
        </div>
      )}
      <ol class="most-missed">
        {mostMissed.map(({ row, missed, asked }) => (
          <li key={row} style={{ "--share": `${(100 * missed) / asked}%` }}>
            <SideText side={pairs[row][0]} />
            <SideText side={pairs[row][1]} />
            <b>{`${missed}/${asked}`}</b>
          </li>
        ))}
      </ol>
    </Panel>
  );
}
