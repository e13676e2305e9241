// Where a list has two plausible readings, the first pairs under each, to choose from.
import { textOf } from "../../../modes/pairs/sides.js";
import { Button } from "../../../ui/buttons.jsx";
import { useWords } from "../../../ui/hooks.js";
import { columnsOf, rowsInUse, sidesOf } from "./table.js";

const PAIRS_SHOWN = 3;

/** @param {{intake: import("./intake.js").Intake}} props */
export function Questions({ intake }) {
  const say = useWords().from("maker");
  /** @param {import("./choices.js").Question["answers"][number]} answer */
  const nameOf = ({ choice: { sides, header, title, columns }, table }) => {
    if (header !== undefined) return say(header ? "answer_heading" : "answer_pair");
    if (title !== undefined) return say(title ? "answer_title" : "answer_lacksBack");
    const all = columnsOf(table).map(({ column }) => column);
    if (columns)
      return say("answer_columns", { front: all.indexOf(columns[0]) + 1, back: all.indexOf(columns[1]) + 1 });
    const key = `by_${sides}`;
    return say.has(key) ? say(key) : sides || say("automatic");
  };
  return (
    <>
      {intake.questions.map(({ about, answers }) => (
        <fieldset key={about} class="question">
          <legend>{say(`ask_${about}`)}</legend>
          {answers.map((answer, at) => (
            <Button
              key={nameOf(answer)}
              class="answer"
              aria-pressed={at === 0}
              onClick={() => intake.choose(answer.choice)}
            >
              <b>{nameOf(answer)}</b>
              {rowsInUse(answer.table)
                .slice(0, PAIRS_SHOWN)
                .map((row) => {
                  const [front, back] = sidesOf(row, answer.table.columns).map((side) => textOf(side) || "?");
                  return (
                    <span key={row.line} class="pair">
                      <bdi>{front}</bdi> <bdi>{back}</bdi>
                    </span>
                  );
                })}
            </Button>
          ))}
        </fieldset>
      ))}
    </>
  );
}
