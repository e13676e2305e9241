// The Search and Mistakes tabs, which share one search on the board.
import { useMemo } from "preact/hooks";
import { answerOverlay, pairToWatch, searchFrame, searchOutcome, searchOverlay } from "../../engine/lab.js";
import { Choices } from "../../ui/choices.jsx";
import { Figure } from "../figure.jsx";
import { Action, KeyEntry, Section, Side, Switch } from "../parts.jsx";
import { afterMatch, randomCells, tilesOf } from "../positions.js";
import { cellText, turnsText } from "../say.js";
import { activeMistakes, choosePair, edit, FINDERS, pickTile, replaceBoard } from "../state.js";
import { Banners } from "./banners.jsx";
import { Code, Variables } from "./code.jsx";
import { Mistakes } from "./mistakes.jsx";
import { costText, tellOutcome, tellStep } from "./narration.js";
import { Player } from "./player.jsx";

/** @typedef {import("../view.js").Lab} Lab */
/** @typedef {import("../../engine/lab.js").Search} Search */

/** At speed 1. A step of the scan is a whole route, so it takes longer to follow. */
const [STEP_MS, ROUTE_MS] = [450, 900];

/** @param {{lab: Lab}} props */
export function SearchTab({ lab }) {
  const { state, say, change } = lab;
  const { study, finder, showsPruned } = state;
  const hasPair = study.picked.length === 2;
  const search = useMemo(
    () => ({ position: study, ends: study.picked, finder, mistakes: activeMistakes(state) }),
    [study, finder, state.mistakes],
  );
  const outcome = useMemo(() => (hasPair ? searchOutcome(search) : undefined), [search]);
  const last = outcome?.steps ?? 0;
  const step = Math.min(state.step, last);
  const frame = useMemo(() => outcome && searchFrame(search, step), [search, step]);
  const marks = useMemo(
    () => (hasPair ? searchOverlay(search, step, showsPruned) : answerOverlay({ ends: study.picked })),
    [search, step, showsPruned],
  );

  const tell = () => {
    if (frame?.step) return tellStep(say, frame.step, search);
    if (!outcome) return askForPair(say, study);
    const text = tellOutcome(say, outcome, search);
    return state.hasPicked || search.mistakes.length > 0 ? text : say("say_invite", { sentence: text });
  };
  return (
    <>
      <Figure {...{ lab, study, marks }} onPick={(cell) => change((state) => pickTile(state, cell))} />
      <div class="lab-desk">
        <Player
          {...{ say, search, step, last }}
          stepMs={finder === "scan" ? ROUTE_MS : STEP_MS}
          story={tell()}
          isWrong={step === last && Boolean(outcome?.is_wrong)}
          onStep={(step) => change({ step })}
        />
      </div>
      <Side lab={lab} restores>
        {state.tab === "mistakes" ? (
          <>
            <Mistakes lab={lab} />
            <Section title={say(finder)}>
              <Code {...{ say, search, frame, outcome }} />
            </Section>
          </>
        ) : (
          <>
            <Banners lab={lab} />
            <Choices
              name="finder"
              legend={say("finder")}
              values={FINDERS}
              chosen={finder}
              face={(name) => say(name)}
              onChoose={(finder) => change({ finder, step: Infinity })}
            />
            <Code {...{ say, search, frame, outcome }} follows />
            {frame && <Variables {...{ say, finder, frame }} />}
            <Key say={say} turns={study.turns} />
            {hasPair && <Comparison lab={lab} />}
            <OtherPairs lab={lab} isJoined={Boolean(outcome?.right)} />
          </>
        )}
      </Side>
    </>
  );
}

/**
 * @param {Lab["say"]} say
 * @param {import("../positions.js").Study} study
 */
function askForPair(say, { cells, picked: [first] }) {
  if (tilesOf(cells).length < 2) return say("too_few_tiles");
  return first ? say("pick_second", { cell: cellText(first) }) : say("pick_first");
}

/** The colours repeat after two turns. @param {{say: Lab["say"], turns: number | null}} props */
const Key = ({ say, turns: most }) => (
  <ul class="lab-key" aria-label={say("legend")}>
    {[0, 1, 2].slice(0, (most ?? 2) + 1).map((turns) => (
      <KeyEntry key={turns} look={`turns-${turns}`}>
        {(most ?? Infinity) > turns + 2
          ? say("turns_and_on", { first: turns, second: turns + 3 })
          : turnsText(say, turns)}
      </KeyEntry>
    ))}
    <KeyEntry look="queued">{say("legend_queue")}</KeyEntry>
    <KeyEntry look="crossed">{say("legend_blocked")}</KeyEntry>
    <KeyEntry look="found">{say("legend_path")}</KeyEntry>
  </ul>
);

/** @param {{lab: Lab}} props */
function Comparison({ lab: { state, say } }) {
  const { study, mistakes } = state;
  const outcomes = useMemo(
    () =>
      FINDERS.map((finder) => ({
        finder,
        ...searchOutcome({ position: study, ends: study.picked, finder, mistakes }),
      })),
    [study, mistakes],
  );
  const most = Math.max(...outcomes.map(({ looked_at }) => looked_at), 1);
  return (
    <Section title={say("compare")}>
      {outcomes.map(({ finder, looked_at, kept, path, was_stopped }) => (
        <div key={finder} class="lab-work">
          <span>{say(finder)}</span>
          <b>{say("looked_at", { count: looked_at })}</b>
          <i style={{ width: `${(100 * looked_at) / most}%` }} />
          <small>
            {say(`${finder}_work`, { count: kept })} · {was_stopped ? say("stopped") : costText(say, path)}
          </small>
        </div>
      ))}
    </Section>
  );
}

/** @param {{lab: Lab, isJoined: boolean}} props */
function OtherPairs({ lab: { state, say, change }, isJoined }) {
  const { study } = state;
  const [a, b] = study.picked.map(([row, col]) => study.cells[row][col]);
  return (
    <Section title={say("try_another")}>
      <div class="lab-files">
        <Action onClick={() => change(choosePair(state, pairToWatch(study, Math.random())))}>
          {say("another_pair")}
        </Action>
        <Action
          enabled={b !== undefined}
          onClick={() => change(choosePair(state, [...study.picked].reverse()))}
        >
          {say("swap")}
        </Action>
        <Action
          enabled={isJoined && a === b}
          onClick={() => change(edit(state, { cells: afterMatch(study) }))}
        >
          {say("match_pair")}
        </Action>
        <Action onClick={() => change(replaceBoard(state, randomCells(6, 8)))}>{say("open_board")}</Action>
      </div>
      <Switch
        label={say("show_pruned")}
        isOn={state.showsPruned}
        onChange={(showsPruned) => change({ showsPruned })}
      />
    </Section>
  );
}
