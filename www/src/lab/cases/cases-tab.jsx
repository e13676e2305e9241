// The Test cases tab: files to download, and a check of the answers that a program gave.
import { useLayoutEffect, useMemo } from "preact/hooks";
import { answerOverlay, answersAfterPaste, checkAnswers, suiteCase } from "../../engine/lab.js";
import { IconButton } from "../../ui/buttons.jsx";
import { Downloads } from "../downloads.jsx";
import { Figure } from "../figure.jsx";
import { markAnswers } from "../intake.js";
import { Action, Fault, OpenButton, Section, Side, TextField } from "../parts.jsx";
import { cellText } from "../say.js";
import { writeSuite } from "../setup.js";
import { Marks, tellWrong } from "./marks.jsx";
import { offerOf, useSuite } from "./suite.js";
import { SuiteForm } from "./suite-form.jsx";

/** @typedef {import("../view.js").Lab} Lab */
/** @typedef {import("../../engine/lab.js").Export} Export */

/** @param {{lab: Lab}} props */
export function CasesTab({ lab }) {
  const { state, say, change, words, actions, isLocked } = lab;
  const { answers, check } = state;
  const suite = useSuite(state);
  const { source, isReady, progress } = suite;
  const isMarked = isReady && check !== "no";
  const report = useMemo(
    () => (isMarked ? checkAnswers(source, answers) : undefined),
    [source, answers, isMarked],
  );
  useLayoutEffect(() => {
    if (!report || check !== "asked") return;
    const { mark, right, count } = report;
    change({ check: "told" });
    actions.emit("lianliankan-marked", {
      mark,
      right,
      count,
      suite: suite.file ? null : writeSuite(suite.settings),
    });
  }, [report, check]);

  // With wrong answers, only their cases are stepped through.
  const numbers = useMemo(
    () =>
      report?.wrong.length
        ? report.wrong.map((wrong) => wrong.case)
        : Array.from({ length: progress?.done ?? 0 }, (_, index) => index + 1),
    [report, progress],
  );
  const at = Math.max(numbers.indexOf(state.shownCase), 0);
  const wrong = report?.wrong[at];
  const example = useMemo(
    () => (progress && suiteCase(source, numbers[at])) ?? undefined,
    [source, Boolean(progress), numbers[at]],
  );
  const marks = useMemo(
    () =>
      example &&
      answerOverlay({
        ends: example.ends,
        ...(wrong && { right: example.path, given: wrong.points, cell: wrong.cell }),
      }),
    [example, wrong],
  );

  /** @type {Export[]} */
  const files = ["cases", words.tag.startsWith("zh") ? "handout-zh" : "handout-en"];
  if (!isLocked) files.push("answers", "json");
  /** @type {Export[]} */
  const starters = ["cpp", "c", "java", "python"];
  return (
    <>
      {example && (
        <Figure
          lab={lab}
          study={{ ...example.position, gravity: "none", picked: [], origin: "example" }}
          marks={marks}
        />
      )}
      <div class="lab-desk">
        {example && (
          <div class="lab-stepper lab-verdict">
            <IconButton
              label={say("previous_case")}
              icon="previous"
              enabled={at > 0}
              onClick={() => change({ shownCase: numbers[at - 1] })}
            />
            <p role="status" data-tone={wrong && "bad"}>
              {wrong
                ? tellWrong(say, wrong)
                : say("case_shown", {
                    number: numbers[at],
                    from: cellText(example.ends[0]),
                    to: cellText(example.ends[1]),
                  })}
            </p>
            <IconButton
              label={say("next_case")}
              icon="next"
              enabled={at < numbers.length - 1}
              onClick={() => change({ shownCase: numbers[at + 1] })}
            />
          </div>
        )}
      </div>
      <Side lab={lab}>
        <Section title={say("cases_make")}>
          <p class="lab-note">{say("cases_intro")}</p>
          <SuiteForm lab={lab} suite={suite} />
          <Downloads
            enabled={isReady}
            offers={[...files, ...starters].map((what) => offerOf(say, source, what))}
          />
        </Section>
        <Section title={say("cases_check")}>
          <TextField
            label={say(progress?.paths === false ? "yes_no_label" : "answers_label")}
            text={answers}
            onInput={(text, pasted) =>
              change(
                pasted && progress
                  ? markAnswers(answersAfterPaste(source, text, pasted))
                  : { answers: text, check: "no", fault: null },
              )
            }
          />
          <div class="lab-row">
            <Action primary enabled={Boolean(progress)} onClick={() => change(markAnswers(answers))}>
              {say("check")}
            </Action>
            <OpenButton label={say("open")} onOpen={lab.takeFiles} />
          </div>
          <Fault lab={lab} error={state.fault} />
          <Marks {...{ lab, report, wrong, example }} />
        </Section>
      </Side>
    </>
  );
}
