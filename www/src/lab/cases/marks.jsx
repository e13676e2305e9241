// A program's mark, what it is made of, and each wrong answer.
import { useState } from "preact/hooks";
import { Button } from "../../ui/buttons.jsx";
import { Action, KeyEntry, Result } from "../parts.jsx";
import { cellText, phraseOf, tellNote } from "../say.js";
import { borrowExample, exposeMistake } from "../state.js";

/** @typedef {import("../view.js").Lab} Lab */
/** @typedef {import("../../engine/lab.js").Report} Report */
/** @typedef {import("../../engine/lab.js").Wrong} Wrong */
/** @typedef {import("../../engine/lab.js").Example} Example */

/** More wrong cases than this are listed on request. */
const FIRST_LISTED = 100;

/**
 * @param {Lab["say"]} say
 * @param {Wrong} wrong
 */
export function tellWrong(say, { case: number, ends, fault, cell }) {
  return say("wrong_case", {
    number,
    from: cellText(ends[0]),
    to: cellText(ends[1]),
    fault: say(phraseOf(say, `fault_${fault}`), { cell: cell && cellText(cell) }),
  });
}

/** @param {{lab: Lab, report?: Report, wrong?: Wrong, example?: Example}} props */
export function Marks({ lab, report, wrong, example }) {
  const { state, say, change } = lab;
  const mistake = report?.mistake;
  return (
    <>
      <Result
        tone={report && (report.wrong.length + report.extra === 0 ? "good" : "bad")}
        cause={report}
        below={420}
      >
        {report && state.student && <h4>{state.student}</h4>}
        {report && <Summary say={say} report={report} />}
      </Result>
      {report?.categories.map(({ name, right, count }) => (
        <div key={name} class="lab-score" title={say(`category_${name}_is`)}>
          <span>{say(`category_${name}`)}</span>
          <span class="lab-bar">
            <i style={{ width: `${(100 * right) / count}%` }} />
          </span>
          <b>{`${right} / ${count}`}</b>
        </div>
      ))}
      {mistake && (
        <div class="lab-mistake">
          <b>{say("fits_mistake", { mistake: say(mistake) })}</b>
          <p>{say(`${mistake}_why`)}</p>
          <Action
            onClick={() => change({ ...exposeMistake(state, mistake, example?.position), tab: "search" })}
          >
            {say("watch_mistake")}
          </Action>
        </div>
      )}
      {report && wrong && example && (
        <>
          <Evidence {...{ lab, wrong, example }} />
          <WrongCases lab={lab} all={report.wrong} shown={wrong} />
        </>
      )}
    </>
  );
}

/** @param {{say: Lab["say"], report: Report}} props */
function Summary({ say, report: { mark, right, count, notes, stray, stray_count } }) {
  return (
    <>
      <p class="lab-mark">{say("mark", { mark })}</p>
      <p>{right === count ? say("all_right", { count }) : say("some_right", { right, total: count })}</p>
      {mark !== Math.floor((100 * right) / count) && <p class="lab-note">{say("mark_is")}</p>}
      {notes.map((note) => (
        <p key={note.name}>{tellNote(say, note)}</p>
      ))}
      {stray.slice(0, 3).map(({ line, text }) => (
        <p key={line}>
          {say("stray_line", { line })} <code>{text}</code>
        </p>
      ))}
      {stray_count > 3 && <p>{say("stray_lines", { count: stray_count })}</p>}
    </>
  );
}

/** @param {{lab: Lab, wrong: Wrong, example: Example}} props */
const Evidence = ({ lab: { state, say, change, isLocked }, wrong, example }) => (
  <div class="lab-evidence">
    <h4>{say("case_title", { number: wrong.case, verdict: say(`category_${wrong.category}_is`) })}</h4>
    <ul class="lab-key">
      {wrong.given && (
        <KeyEntry look="given">
          {say("wrong_line", { line: wrong.given.line })}
          <code>{wrong.given.text}</code>
        </KeyEntry>
      )}
      {isLocked ? (
        example.path && <KeyEntry look="right">{say("right_path")}</KeyEntry>
      ) : (
        <KeyEntry look="right">
          {say("right_answer")}
          <code>{wrong.expected}</code>
        </KeyEntry>
      )}
    </ul>
    <Action
      onClick={() => change({ ...borrowExample(state, example), mistakes: [], step: 0, tab: "search" })}
    >
      {say("study")}
    </Action>
  </div>
);

/** @param {{lab: Lab, all: Wrong[], shown: Wrong}} props */
function WrongCases({ lab: { say, change }, all, shown }) {
  const [showsAll, setShowsAll] = useState(false);
  const listed = showsAll ? all : all.slice(0, FIRST_LISTED);
  return (
    <>
      <h4>{say("wrong_cases", { count: all.length })}</h4>
      <ul class="lab-wrong">
        {listed.map((wrong) => (
          <li key={wrong.case}>
            <Button class="" aria-current={wrong === shown} onClick={() => change({ shownCase: wrong.case })}>
              {tellWrong(say, wrong)}
            </Button>
          </li>
        ))}
      </ul>
      {listed.length < all.length && (
        <Action onClick={() => setShowsAll(true)}>{say("show_all", { count: all.length })}</Action>
      )}
    </>
  );
}
