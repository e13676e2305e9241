// Where a list comes in: a box to paste or type in, a file, or a sample.

import { Button } from "../../../ui/buttons.jsx";
import { useWords } from "../../../ui/hooks.js";
import { FileButton, Select } from "../fields.jsx";
import { LEGACY_ENCODINGS } from "./encodings.js";
import { SAMPLES } from "./samples.js";

/** As the tools module names them, but for the last. */
const SEPARATORS = /** @type {const} */ ([
  "tab",
  "comma",
  "semicolon",
  "colon",
  "dash",
  "equals",
  "arrow",
  "bar",
  "gap",
  "script",
  "space",
  "lines",
]);

/** @param {{draft: import("../drafts.js").Draft, intake: import("./intake.js").Intake}} props */
export function Source({ draft, intake }) {
  const words = useWords();
  const say = words.from("maker");
  const { file, separator } = intake;
  return (
    <>
      <textarea
        class="paste"
        rows={5}
        dir="auto"
        spellcheck={false}
        autocapitalize="off"
        aria-label={say("pasteHere")}
        placeholder={say(draft.table.rows.length > 0 ? "pasteMore" : "pasteExample")}
        value={draft.text}
        onInput={(event) => intake.type(event.currentTarget.value)}
      />
      <div class="row">
        <FileButton class="button" multiple onFiles={intake.open}>
          {say("openFile")}
        </FileButton>
        <span class="small">{say("fileKinds")}</span>
      </div>
      <div class="fields">
        {draft.text && (
          <Select
            label={say("separator")}
            value={separator}
            options={[
              ["", say("automatic")],
              ...SEPARATORS.map((name) => /** @type {[string, string]} */ ([name, say(`by_${name}`)])),
            ]}
            onChoose={intake.chooseSeparator}
          />
        )}
        {file?.type === "workbook" && file.sheets.length > 1 && (
          <Select
            label={say("sheet")}
            value={file.sheet}
            options={file.sheets.map(({ name }, at) => [at, name])}
            onChoose={intake.chooseSheet}
          />
        )}
        {file?.type === "text" && !file.encoding.startsWith("utf") && (
          <Select
            label={say("encoding")}
            value={file.encoding}
            options={LEGACY_ENCODINGS.map((name) => [name, say(name)])}
            onChoose={intake.chooseEncoding}
          />
        )}
      </div>
      {draft.table.rows.length === 0 && (
        <div class="row samples">
          <span class="small">{say("orSample")}</span>
          {SAMPLES.map((sample) => (
            <Button
              key={sample.title}
              class="chip"
              onClick={() => intake.startSample(sample, say(sample.title))}
            >
              {say(sample.title)}
            </Button>
          ))}
        </div>
      )}
    </>
  );
}
