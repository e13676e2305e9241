// What a reader of the search must know: a judge's query, a mistake that is on, or a board that is not the game's.
import { useMemo } from "preact/hooks";
import { judgeOutput, judgeQuery } from "../../engine/lab.js";
import { IconButton } from "../../ui/buttons.jsx";
import { Downloads } from "../downloads.jsx";
import { showQuery } from "../intake.js";
import { Action, NumberField } from "../parts.jsx";
import { cellText } from "../say.js";
import { isWithin } from "../setup.js";
import { activeMistakes, borrow, switchMistake } from "../state.js";

/** @typedef {import("../view.js").Lab} Lab */

/** @param {{lab: Lab}} props */
export function Banners({ lab }) {
  const { state, say, change, game } = lab;
  const active = activeMistakes(state);
  return (
    <>
      {state.judge && state.study.origin === "query" && <Queries lab={lab} judge={state.judge} />}
      {state.badWords.length > 0 && state.study.origin !== "own" && !state.linkSuite && (
        <div class="lab-banner">
          <p data-tone="bad">{say("bad_link", { names: state.badWords.join(", ") })}</p>
        </div>
      )}
      {state.offersGame && (
        <div class="lab-banner">
          <p>{say("own_board_kept")}</p>
          <Action onClick={() => change(borrow(state, game))}>{say("show_game")}</Action>
        </div>
      )}
      {state.mistakes.map((mistake) => (
        <div key={mistake} class="lab-banner">
          <p data-tone={active.includes(mistake) ? "bad" : undefined}>
            {say(active.includes(mistake) ? "mistake_on" : "mistake_idle", { mistake: say(mistake) })}
          </p>
          <Action onClick={() => change(switchMistake(state, mistake, false))}>{say("switch_off")}</Action>
        </div>
      ))}
    </>
  );
}

/** @param {{lab: Lab, judge: NonNullable<Lab["state"]["judge"]>}} props */
function Queries({ lab: { state, say, change }, judge }) {
  const { text, layout, queries, at } = judge;
  const { board, ends, answer } = useMemo(() => judgeQuery(text, at), [text, at]);
  /** @param {number} at */
  const goTo = (at) => isWithin(at, [0, queries - 1]) && change(showQuery(state, { ...judge, at }));
  // Each judge counts from 1, and POJ gives the column first.
  const written = ends
    .flatMap((cell) => (layout === "poj1101" ? [...cell].reverse() : cell))
    .map((line) => line + 1);
  return (
    <div class="lab-queries">
      <div class="lab-stepper">
        <IconButton
          label={say("previous_query")}
          icon="previous"
          enabled={at > 0}
          onClick={() => goTo(at - 1)}
        />
        <NumberField
          label={say("query_of", { board: say(layout), total: queries })}
          value={at + 1}
          range={[1, queries]}
          onDone={(number) => goTo(number - 1)}
        />
        <IconButton
          label={say("next_query")}
          icon="next"
          enabled={at < queries - 1}
          onClick={() => goTo(at + 1)}
        />
      </div>
      <p role="status">
        {say("query", { board, query: written.join(" "), from: cellText(ends[0]), to: cellText(ends[1]) })}{" "}
        <b lang="en">{answer}</b>
      </p>
      <Downloads
        offers={[{ label: say("judge_output"), write: () => [[`${layout}-output.txt`, judgeOutput(text)]] }]}
      />
    </div>
  );
}
