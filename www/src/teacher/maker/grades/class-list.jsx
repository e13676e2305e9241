// The class list, and who on it has not handed in.
import { useWords } from "../../../ui/hooks.js";
import { listDrafts } from "../drafts.js";
import { Panel, Select } from "../fields.jsx";
import { useWait } from "../waiting.jsx";
import { asOnePupil } from "./names.js";
import { Names } from "./pupils.jsx";

/** @param {{editor: import("../use-draft.js").Editor, table: import("./class-table.js").ClassTable}} props */
export function ClassList({ editor, table: { listed, missing, unlisted } }) {
  const words = useWords();
  const say = words.from("grades");
  const { pupils } = editor.current();
  const { value: drafts = [] } = useWait(listDrafts);
  // The latest draft with a list has the latest choices about its names.
  const others = drafts.filter(
    ({ pupils: { roster } }, at) =>
      roster.trim() && at === drafts.findIndex((draft) => draft.pupils.roster === roster),
  );
  return (
    <Panel title={say("classList")}>
      <div class="remarks" role="status">
        {missing.length > 0 && (
          <p class="late">{say("missing", { count: missing.length, all: listed.length })}</p>
        )}
        {missing.length === 0 && listed.length > 0 && <p class="good">{say("noneMissing")}</p>}
      </div>
      {missing.length > 0 && <Names class="missing" names={missing} />}
      {unlisted.length > 0 && (
        <div class="fields">
          {unlisted.map((name) => (
            <Select
              key={name}
              label={say("whoIs", { name })}
              value=""
              options={["", ...new Set([...missing, ...listed])].map((own) => [own, own || say("notListed")])}
              onChoose={(own) => editor.change({ pupils: asOnePupil(pupils, [own, name]) })}
            />
          ))}
        </div>
      )}
      <label class="field">
        <span>{say("rosterAbout")}</span>
        <textarea
          rows={3}
          dir="auto"
          spellcheck={false}
          value={pupils.roster}
          onInput={(event) => editor.change({ pupils: { ...pupils, roster: event.currentTarget.value } })}
        />
      </label>
      {!pupils.roster && others.length > 0 && (
        <Select
          label={say("sameClassAs")}
          value={-1}
          options={[
            [-1, ""],
            ...others.map(
              ({ settings }, at) =>
                /** @type {[number, string]} */ ([at, settings.title || words.from("maker")("untitled")]),
            ),
          ]}
          onChoose={(at) => {
            const { roster, same, apart } = others[at].pupils;
            editor.change({
              pupils: { roster, same: [...pupils.same, ...same], apart: [...pupils.apart, ...apart] },
            });
          }}
        />
      )}
    </Panel>
  );
}
