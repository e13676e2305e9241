// What lies over the board between rounds, and at the end.
import { useContext, useEffect, useRef, useState } from "preact/hooks";
import resultStyles from "../../screens/results/result.css";
import { Button } from "../../ui/buttons.jsx";
import { RootContext, useFocus, useStyles, useWords } from "../../ui/hooks.js";
import { NameField } from "../../ui/name-field.jsx";
import { CopyField } from "../../ui/take-away.jsx";
import { clockText } from "../../ui/words/words.js";
import { LONGEST_NAME, shortId, tidyName, writeCode } from "./hand-in.js";
import { firstRun, playRound } from "./rounds.js";
import { afterRound, askedRows, knownCount, missedRows, practise, scoreOf } from "./run.js";
import { SideText } from "./side.jsx";

/**
 * @typedef {import("../../shell/app/view.js").ViewProps & {context: import("./rounds.js").PairsContext,
 *   pairs: import("./sides.js").Pair[]}} Props
 */

/** Long enough to see the last match, and the board cleared. */
const BETWEEN_ROUNDS_MS = 1400;

/** @param {Props} props */
export function RoundCard(props) {
  const { view, actions, context, pairs } = props;
  const { words, isHidden } = view;
  const say = words.from("pairs");
  const { status, elapsed_ms, board } = view.game.state;
  const { run, rounds } = context;
  /** @param {import("./run.js").Run} run */
  const play = (run) => playRound({ ...context, run, replaced: undefined }, actions);
  const goOn = () => play(afterRound(run, rounds, elapsed_ms));
  const isBetweenRounds = status === "won" && run.stage !== "finished";
  useEffect(() => {
    const timer = isBetweenRounds && !isHidden ? setTimeout(goOn, BETWEEN_ROUNDS_MS) : undefined;
    return () => clearTimeout(timer);
  }, [isBetweenRounds, isHidden, run]);

  if (run.stage === "finished") return <Result {...props} play={play} />;
  if (status === "paused")
    return (
      <Card key={status} class="paused" title={words.say("paused")}>
        <StartAgain {...props} />
        <Button class="button primary" onClick={() => actions.run("pause")}>
          {words.say("resume")}
        </Button>
      </Card>
    );
  if (status === "lost")
    return (
      <Card key={status} class="lost" title={say("timeUp")}>
        <p>{say("lookAtThese")}</p>
        <PairList
          pairs={run.cleared.slice(-new Set(board.flat().filter(Boolean)).size).map((row) => pairs[row])}
        />
        <Button class="button primary" onClick={goOn}>
          {say("nextRound")}
        </Button>
      </Card>
    );
  // It takes no focus, which stays on the board for the next round.
  return isBetweenRounds ? (
    <div class="cover">
      <p class="card won between">{say(run.round + 1 < rounds ? "roundDone" : "missedReturn")}</p>
    </div>
  ) : null;
}

/** @param {{class: string, title: string, children: import("preact").ComponentChildren}} props */
function Card({ class: className, title, children }) {
  const card = useRef(/** @type {HTMLElement | null} */ (null));
  useFocus(card);
  return (
    <div class="cover">
      <section ref={card} class={`card ${className}`} tabIndex={-1} aria-labelledby="card-title">
        <h2 id="card-title">{title}</h2>
        {children}
      </section>
    </div>
  );
}

/** Whether a course site is recording the grade. */
export const useIsGraded = () => Boolean(useContext(RootContext)?.host.hasAttribute("data-graded"));

/**
 * A course's grade is for first tries, so it gives no others.
 * @param {Pick<Props, "context" | "actions">} props
 */
function StartAgain({ context, actions }) {
  const say = useWords().from("pairs");
  const start = () => playRound({ ...context, run: firstRun(context), replaced: context.run }, actions);
  return useIsGraded() ? null : <Button onClick={start}>{say("startAgain")}</Button>;
}

/** @param {Pick<Props, "pairs">} props */
function PairList({ pairs }) {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it
    <ul class="pair-list" tabIndex={0}>
      {pairs.map(([front, back], at) => (
        <li key={at}>
          <SideText side={front} />
          <SideText side={back} />
        </li>
      ))}
    </ul>
  );
}

/** @param {Props & {play(run: import("./run.js").Run): void}} props */
function Result({ view: { words }, actions, context, pairs, play }) {
  useStyles(resultStyles);
  const { run, list } = context;
  const say = words.from("pairs");
  const [known, missed] = [knownCount(run), missedRows(run)];
  const [name, setName] = useState("");
  const isGradedByCourse = useIsGraded();
  const result = { name, list: shortId(list), seconds: Math.floor(run.ms / 1000), missed };
  return (
    <Card class="won result" title={say(missed.length === 0 ? "allKnown" : "finished")}>
      <dl class="results">
        <div>
          <dt>{say("firstTry")}</dt>
          <dd>
            {scoreOf(run)}%<small>{say("knownOf", { known, total: askedRows(run).length })}</small>
          </dd>
        </div>
        <div>
          <dt>{say("timeTaken")}</dt>
          <dd>{clockText(run.ms)}</dd>
        </div>
      </dl>
      {missed.length > 0 && <h3>{say("missed")}</h3>}
      {missed.length > 0 && <PairList pairs={missed.map((row) => pairs[row])} />}
      {!isGradedByCourse && run.skipped.length === 0 && (
        <NameField label={say("yourName")} longest={LONGEST_NAME} name={name} onChange={setName} />
      )}
      {tidyName(name) && <CopyField label={say("sendCode")} text={writeCode(result)} />}
      <div class="buttons">
        <StartAgain context={context} actions={actions} />
        {missed.length > 0 && (
          <Button class="button primary" onClick={() => play(practise(run))}>
            {say("practise", { count: missed.length })}
          </Button>
        )}
      </div>
    </Card>
  );
}
