// Reading a board from text or a file, and asking about whatever could be read in two ways.
import { Choices } from "../../ui/choices.jsx";
import { readBoard, showQuery } from "../intake.js";
import { Action, Fault, OpenButton, Result, Section, Switch, TextField } from "../parts.jsx";
import { STONE } from "../positions.js";
import { explain, phraseOf } from "../say.js";
import { Tile } from "./palette.jsx";

/** @typedef {import("../view.js").Lab} Lab */
/** @typedef {import("../../engine/lab.js").Imported} Imported */
/** @typedef {import("../../engine/lab.js").Notation} Notation */

const ROLES = /** @type {const} */ (["tile", "empty", "stone"]);

/** @param {{lab: Lab}} props */
export function Import({ lab }) {
  const { state, say, change } = lab;
  const { boardText, reading, notation } = state;
  return (
    <Section title={say("import")}>
      <TextField
        label={say("board_text")}
        text={boardText}
        onInput={(text, pasted) =>
          change(pasted ? readBoard(state, text) : { boardText: text, reading: null, fault: null })
        }
      />
      <div class="lab-row">
        <Action primary onClick={() => change(readBoard(state, boardText, reading ? notation : undefined))}>
          {say("read")}
        </Action>
        <OpenButton label={say("open")} onOpen={lab.takeFiles} />
      </div>
      <Fault lab={lab} error={state.fault} />
      <Result tone={reading ? toneOf(reading) : undefined} cause={reading && boardText} below={240}>
        {reading && sentencesOf(lab, reading).map((sentence) => <p key={sentence}>{sentence}</p>)}
      </Result>
      {reading && <Remedies lab={lab} reading={reading} />}
    </Section>
  );
}

/** @param {Imported} reading */
function toneOf(reading) {
  if (reading.type === "board") return reading.is_guess ? "doubt" : "good";
  return reading.type === "judge_input" ? "good" : reading.type === "word_list" ? "doubt" : "bad";
}

/**
 * @param {Pick<Lab, "say" | "words">} lab
 * @param {Imported} reading
 * @returns {string[]}
 */
export function sentencesOf(lab, reading) {
  const { say } = lab;
  switch (reading.type) {
    case "board":
      return [
        say("read_ok", { rows: reading.cells.length, columns: reading.cells[0].length }),
        ...reading.notices.map(({ name, line, rows, cols }) =>
          say(phraseOf(say, `notice_${name}`), { line, rows, cols }),
        ),
      ];
    case "judge_input":
      return [
        say("read_judge", {
          layout: say(reading.layout),
          boards: say("board_count", { count: reading.boards }),
          queries: say("query_count", { count: reading.queries }),
        }),
      ];
    case "refused": {
      const hasRemedy = reading.legend.length > 0 || reading.error.code === "ambiguous_spaces";
      return [explain(lab, reading.error), ...(hasRemedy ? [say("settle_below")] : [])];
    }
    case "bad_file":
      return [explain(lab, reading.error)];
    case "cases":
      return [say("file_not_cases")];
    case "word_list":
      return [say("word_list")];
  }
}

/** Each way to settle a doubt. It stays on offer once taken, so that it can be taken back. @param {{lab: Lab, reading: Imported}} props */
function Remedies({ lab, reading }) {
  const { state, say, change, actions, view } = lab;
  const { boardText, notation, judge } = state;
  if (reading.type === "word_list")
    return view.isConfined ? null : (
      <Action primary onClick={() => actions.show("maker", { text: boardText })}>
        {say("open_maker")}
      </Action>
    );
  if (reading.type === "judge_input" && judge)
    return (
      <Action onClick={() => change({ ...showQuery(state, judge), tab: "search" })}>
        {say("step_queries")}
      </Action>
    );
  if (reading.type !== "board" && reading.type !== "refused") return null;

  /** @param {Partial<Notation>} said */
  const reread = (said) => change(readBoard(state, boardText, { ...notation, ...said }));
  /** @param {string} symbol @param {(typeof ROLES)[number]} [role] */
  const setRole = (symbol, role) =>
    reread({
      legend: notation.legend.filter(([text]) => text !== symbol).concat(role ? [[symbol, role]] : []),
    });
  const doubts = reading.type === "board" ? reading.notices.map(({ name }) => name) : [reading.error.code];
  /** @param {string} doubt @param {import("../say.js").Phrase} label @param {boolean} isOn @param {(isOn: boolean) => void} onChange */
  const question = (doubt, label, isOn, onChange) =>
    (isOn || doubts.includes(doubt)) && <Switch label={say(label)} {...{ isOn, onChange }} />;
  /** @param {string} symbol @param {string} role */
  const isNamed = (symbol, role) => notation.legend.some((entry) => entry[0] === symbol && entry[1] === role);
  const hasMinusOne = reading.legend.some(({ text }) => text === "-1");
  return (
    <>
      {question("possible_row", "keep_line", notation.keeps_doubtful_lines, (isOn) =>
        reread({ keeps_doubtful_lines: isOn, accepts_any_symbol: isOn }),
      )}
      {question("ambiguous_spaces", "spaces_are_cells", isNamed(" ", "empty"), (isOn) =>
        setRole(" ", isOn ? "empty" : undefined),
      )}
      {question("possible_stone", "hash_is_stone", isNamed("#", "stone"), (isOn) =>
        setRole("#", isOn ? "stone" : undefined),
      )}
      {hasMinusOne &&
        question("ambiguous_empty", "minus_one", notation.minus_one_is_empty, (isOn) =>
          reread({ minus_one_is_empty: isOn }),
        )}
      {hasMinusOne &&
        question("ambiguous_empty", "minus_one_stone", isNamed("-1", "stone"), (isOn) =>
          setRole("-1", isOn ? "stone" : undefined),
        )}
      <Legend lab={lab} meanings={reading.legend} onChoose={setRole} />
      {reading.type === "refused" && reading.legend.length > 0 && (
        <Action onClick={() => reread({ accepts_any_symbol: true })}>{say("accept_legend")}</Action>
      )}
    </>
  );
}

/** @param {{lab: Lab, meanings: import("../../engine/lab.js").Meaning[], onChoose(symbol: string, role: (typeof ROLES)[number]): void}} props */
function Legend({ lab, meanings, onChoose }) {
  const { say } = lab;
  // A blank has no text to name it by.
  const written = meanings.filter(({ text }) => text.trim());
  if (written.length === 0) return null;
  return (
    <ul class="lab-legend" aria-label={say("symbols")}>
      {written.map(({ text, role, kind, count }, index) => (
        <li key={text}>
          <span>
            <code>{text}</code> <small>×{count}</small>
          </span>
          <Tile lab={lab} kind={role === "stone" ? STONE : kind} />
          <Choices
            name={`symbol-${index}`}
            legend={say("symbol", { symbol: text })}
            values={ROLES}
            chosen={role}
            face={(value) => say(`role_${value}`)}
            onChoose={(value) => onChoose(text, value)}
          />
        </li>
      ))}
    </ul>
  );
}
