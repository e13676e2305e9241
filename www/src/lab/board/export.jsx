// The position as text, as a C array or as a link.
import { useState } from "preact/hooks";
import { writeBoard } from "../../engine/lab.js";
import { formatOptions } from "../../engine/options.js";
import { linkTo } from "../../shell/links.js";
import { Button } from "../../ui/buttons.jsx";
import { Choices } from "../../ui/choices.jsx";
import { CopyField, download, LocalWarning } from "../../ui/take-away.jsx";
import { Section } from "../parts.jsx";
import { optionsOf } from "../positions.js";
import { writeSearch } from "../setup.js";

const FORMS = /** @type {const} */ (["as_text", "as_c", "as_link"]);

/** @param {import("../state.js").State} state */
export function linkToSearch(state) {
  // The text holds the stones.
  const { board, stones, ...rules } = optionsOf(state.study);
  const text = writeBoard(state.study, false)
    .replace(/^ +| (?= )/gm, "")
    .trim();
  return linkTo([["board", text], ...formatOptions(rules), ["lab", writeSearch(state)]]);
}

/** @param {{lab: import("../view.js").Lab}} props */
export function Export({ lab: { state, say } }) {
  const [form, setForm] = useState(/** @type {(typeof FORMS)[number]} */ ("as_text"));
  const isLink = form === "as_link";
  const text = isLink ? linkToSearch(state) : writeBoard(state.study, form === "as_c");
  return (
    <Section title={say("export")}>
      <Choices
        name="form"
        legend={say("export")}
        values={FORMS}
        chosen={form}
        face={(value) => say(value)}
        onChoose={(value) => setForm(value)}
      />
      <div class={`lab-export ${form}`}>
        <CopyField label={say(`${form}_label`)} text={text}>
          {!isLink && (
            <Button onClick={() => download(form === "as_c" ? "board.h" : "board.txt", text)}>
              {say("download")}
            </Button>
          )}
        </CopyField>
      </div>
      {isLink && <LocalWarning />}
    </Section>
  );
}
