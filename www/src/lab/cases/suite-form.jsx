// The fields that name a suite, or the file that holds one.
import { openCases, readText } from "../intake.js";
import { Action, Fault, NumberField, OpenButton, Result, Switch, TurnsField } from "../parts.jsx";
import { RANGES } from "../setup.js";
import { casesOf, changeCases } from "../state.js";
import { NUMBERS } from "./suite.js";

/** @typedef {import("../view.js").Lab} Lab */

/** @param {{lab: Lab, suite: import("./suite.js").Suite, showsRules?: boolean}} props */
export function SuiteForm({
  lab,
  suite: { settings, file, badField, error, progress, isReady },
  showsRules = false,
}) {
  const { state, say, change, isLocked } = lab;
  const badWords = state.linkSuite ? state.badWords : [];
  /** @param {Partial<Lab["state"]["suite"]>} fields */
  const set = (fields) =>
    change((state) => changeCases(state, { suite: { ...casesOf(state).suite, ...fields } }));
  /** @param {File[]} files */
  const open = ([opened]) =>
    readText(opened).then(
      (file) => change((state) => openCases(state, file)),
      (fault) => change({ fault }),
    );
  return (
    <>
      {!file && !isLocked && (
        <div class="lab-row">
          {NUMBERS.map((name) => (
            <NumberField
              key={name}
              label={say(name)}
              value={settings[name]}
              range={RANGES[name]}
              onInput={(value) => set({ [name]: value })}
            />
          ))}
        </div>
      )}
      {file && (
        <div class="lab-banner">
          <p>{file.name ? say("cases_from", { file: file.name }) : say("cases_pasted")}</p>
          <Action onClick={() => change(changeCases(state, { file: null }))}>{say("use_seed")}</Action>
        </div>
      )}
      <Result tone={badField || badWords.length > 0 ? "bad" : undefined}>
        {badField && (
          <p>
            {say("bad_number", {
              field: say(badField),
              least: RANGES[badField][0],
              most: RANGES[badField][1],
            })}
          </p>
        )}
        {badWords.length > 0 && <p>{say("bad_link", { names: badWords.join(", ") })}</p>}
        {progress && <p>{describe(say, progress)}</p>}
      </Result>
      {progress && !isReady && (
        <progress max={progress.count} value={progress.done} aria-label={say("making")} />
      )}
      <Fault lab={lab} error={error} />
      {!isLocked && (
        <details class="lab-more" open={showsRules || undefined}>
          <summary>{say("rules_and_files")}</summary>
          {!file && <Rules say={say} settings={settings} set={set} />}
          <OpenButton label={say("open_cases")} onOpen={open} />
        </details>
      )}
    </>
  );
}

/** @param {{say: Lab["say"], settings: Lab["state"]["suite"], set(settings: Partial<Lab["state"]["suite"]>): void}} props */
const Rules = ({ say, settings: { turns, ring, stones, paths }, set }) => (
  <>
    <TurnsField say={say} turns={turns} onChoose={(turns) => set({ turns })} />
    <Switch label={say("ring")} isOn={ring} onChange={(ring) => set({ ring })} />
    <Switch label={say("with_stones")} isOn={stones} onChange={(stones) => set({ stones })} />
    <Switch label={say("with_paths")} isOn={paths} onChange={(paths) => set({ paths })} />
  </>
);

/**
 * @param {Lab["say"]} say
 * @param {import("./suite.js").Progress} suite
 */
function describe(say, { count, rows, cols, seed, ring, turns, stones, paths }) {
  const parts = [
    say("suite_size", { count, rows, columns: cols }),
    seed === null ? say("suite_hidden") : say("suite_seed", { seed }),
    turns === null ? say("suite_any_turns") : say("suite_turns", { count: turns }),
    say(ring ? "suite_ring" : "suite_no_ring"),
    stones && say("suite_stones"),
    say(paths ? "suite_paths" : "suite_yes_no"),
  ];
  return parts.filter(Boolean).join(" · ");
}
