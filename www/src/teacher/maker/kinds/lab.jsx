// Setting a lab exercise: one suite of cases, which each student's program answers.

import { writeSuite } from "../../../lab/setup.js";
import { Button } from "../../../ui/buttons.jsx";
import { useWords } from "../../../ui/hooks.js";
import { newSeed } from "../drafts.js";
import { Panel, Select } from "../fields.jsx";
import { suiteOf } from "../links.js";

const SIDES = [4, 5, 6, 8, 10, 12, 16, 20, 30, 50];

/** @param {{editor: import("../use-draft.js").Editor}} props */
export function LabSettings({ editor }) {
  const say = useWords().from("maker");
  const suite = suiteOf(editor.current().lab);
  /** @param {Partial<typeof suite>} change */
  const set = (change) => editor.change({ lab: writeSuite({ ...suite, ...change }) });
  /** @param {"count" | "rows" | "cols"} name @param {number[]} values */
  const number = (name, values) => (
    <Select
      label={say(name)}
      value={suite[name]}
      options={values.map((value) => [value, String(value)])}
      onChoose={(value) => set({ [name]: value })}
    />
  );
  /** @param {"ring" | "stones" | "paths"} name @param {string} label */
  const flag = (name, label) => (
    <Select
      label={label}
      value={suite[name]}
      options={[
        [true, say("yes")],
        [false, say("no")],
      ]}
      onChoose={(value) => set({ [name]: value })}
    />
  );
  return (
    <Panel title={say("kind_lab")}>
      <p>{say("aboutLab")}</p>
      <div class="fields">
        {number("count", [20, 50, 100, 200, 500, 1000])}
        {number("rows", SIDES)}
        {number("cols", SIDES)}
        <Select
          label={say("turns")}
          value={suite.turns}
          options={[
            [1, "1"],
            [2, "2"],
            [3, "3"],
            [null, say("noLimit")],
          ]}
          onChoose={(turns) => set({ turns })}
        />
        {flag("ring", say("ring"))}
        {flag("stones", say("stones"))}
        {flag("paths", say("needsPaths"))}
      </div>
      <div class="row">
        <Button onClick={() => set({ seed: Number(newSeed()) })}>{say("otherCases")}</Button>
      </div>
    </Panel>
  );
}
