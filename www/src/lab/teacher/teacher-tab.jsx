// The Teacher tab: setting the assignment, marking a class, and exporting a problem for a judge.
import { useState } from "preact/hooks";
import { exportSuite, prepareSuite } from "../../engine/lab.js";
import { linkTo } from "../../shell/links.js";
import { CopyField, LocalWarning } from "../../ui/take-away.jsx";
import { inSlices, offerOf, useSuite } from "../cases/suite.js";
import { SuiteForm } from "../cases/suite-form.jsx";
import { Downloads } from "../downloads.jsx";
import { Fault, OpenButton, Section, Side, Switch } from "../parts.jsx";
import { writeSuite } from "../setup.js";
import { changeCases } from "../state.js";
import { ClassTable } from "./class-table.jsx";

/** @typedef {import("../view.js").Lab} Lab */
/** @typedef {import("../../engine/lab.js").Export} Export */

/** @type {Export[]} */
const HANDED_OUT = ["cases", "answers", "handout-en", "handout-zh", "cpp", "c", "java", "python"];

/**
 * Cases like these, from a seed that nobody is told.
 * @param {import("../../engine/lab.js").Settings} settings
 * @returns {Promise<import("../downloads.jsx").TextFile[]>}
 */
function makeHidden(settings) {
  const [seed] = crypto.getRandomValues(new Uint32Array(1));
  const source = { settings: { ...settings, seed } };
  return new Promise((resolve) => {
    let isDone = false;
    const work = () => {
      isDone = prepareSuite(source, 1).done === settings.count;
      return isDone;
    };
    inSlices(work, () => isDone && resolve(exportSuite(source, "cases", true)));
  });
}

/** @param {{lab: Lab}} props */
export function TeacherTab({ lab }) {
  const { state, say, change } = lab;
  const suite = useSuite(state);
  const { settings, file, source, isReady, badField } = suite;
  const hide = async () => {
    const [[name, text]] = await makeHidden(settings);
    change((state) => changeCases(state, { file: { name, text } }));
    return [/** @type {import("../downloads.jsx").TextFile} */ ([name, text])];
  };
  return (
    <Side lab={lab}>
      <div class="lab-columns">
        <div class="lab-column">
          <Section title={say("set_title")}>
            <SuiteForm lab={lab} suite={suite} showsRules />
            {!file && !badField && <SuiteLink say={say} settings={settings} />}
            <Downloads enabled={isReady} offers={HANDED_OUT.map((what) => offerOf(say, source, what))} />
          </Section>
          <Section title={say("hidden_title")}>
            <p class="lab-note">{say("hidden_intro")}</p>
            <Downloads enabled={isReady && !file} offers={[{ label: say("make_hidden"), write: hide }]} />
          </Section>
        </div>
        <div class="lab-column">
          <Section title={say("class_title")}>
            <div class="lab-drop">
              <p>{say("class_intro")}</p>
              <OpenButton label={say("open_class")} multiple primary onOpen={lab.takeFiles} />
            </div>
            <Fault lab={lab} error={state.fault} />
            <ClassTable lab={lab} suite={suite} />
          </Section>
          <Section title={say("judge_title")}>
            <p class="lab-note">{say("judge_intro")}</p>
            <Downloads
              enabled={isReady}
              offers={[
                { ...offerOf(say, source, "icpc"), archive: "lianliankan.zip" },
                { ...offerOf(say, source, "icpc-legacy"), archive: "lianliankanlegacy.zip" },
                { ...offerOf(say, source, "plain"), archive: "lianliankan-data.zip" },
              ]}
            />
          </Section>
        </div>
      </div>
    </Side>
  );
}

/** @param {{say: Lab["say"], settings: import("../../engine/lab.js").Settings}} props */
function SuiteLink({ say, settings }) {
  const [isLocked, setLocked] = useState(true);
  /** @type {[string, string][]} */
  const lock = isLocked ? [["assignment", ""]] : [];
  // Commas and colons need no escape, and leave the link readable.
  const link = linkTo([...lock, ["lab", writeSuite(settings)]]).replace(/%2C|%3A/g, decodeURIComponent);
  return (
    <>
      <Switch label={say("lock_link")} isOn={isLocked} onChange={setLocked} />
      <CopyField label={say("suite_link")} text={link} />
      <LocalWarning />
    </>
  );
}
