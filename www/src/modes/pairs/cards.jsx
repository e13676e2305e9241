// What lies over the board between rounds, and at the end.
import { useContext, useLayoutEffect, useRef, useState } from "preact/hooks";
import resultStyles from "../../screens/results/result.css";
import { Button } from "../../ui/buttons.jsx";
import { RootContext, useFocus, useStyles, useWords } from "../../ui/hooks.js";
import { Icon } from "../../ui/icons.jsx";
import { NameField } from "../../ui/name-field.jsx";
import { CopyField } from "../../ui/take-away.jsx";
import { clockText } from "../../ui/words/words.js";
import { listForCodes } from "./editions.js";
import { LONGEST_NAME, shortId, tidyName, writeCode } from "./hand-in.js";
import { keepPupilName, pupilName } from "./name.js";
import { goToRound } from "./pupil.js";
import { useSounds } from "./read-aloud.js";
import { SideText, SPEAKER } from "./side.jsx";
import { partsOf } from "./sides.js";
import { hasSound } from "./sound.js";
import ReviewOffer from "./study/offer.jsx";
import { asksForText } from "./text-shown.js";

/**
 * @typedef {import("../../shell/app/view.js").ViewProps & {context: import("./pupil.js").PairsContext,
 *   pairs: import("./sides.js").Pair[]}} Props
 */

/** @param {Props} props */
export function RoundCard(props) {
  const { view, actions, context } = props;
  const { words } = view;
  const say = words.from("pairs");
  const { status, board } = view.game.state;
  const { run, rounds } = context;
  const isBetweenRounds = status === "won" && run.stage !== "finished";

  if (run.stage === "finished") return <Result {...props} />;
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
        <PairList {...props} rows={run.cleared.slice(-new Set(board.flat().filter(Boolean)).size)} isEarly />
        <Button class="button primary" onClick={() => actions.perform(goToRound, "on")}>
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
 * @param {Pick<Props, "actions">} props
 */
function StartAgain({ actions }) {
  const say = useWords().from("pairs");
  const start = () => actions.perform(goToRound, "again");
  return useIsGraded() ? null : <Button onClick={start}>{say("startAgain")}</Button>;
}

/** @param {Pick<Props, "context" | "pairs"> & {rows: number[], isEarly?: boolean}} props `isEarly` if they are yet to be matched. */
function PairList({ context: { activity }, pairs, rows, isEarly }) {
  const say = useWords().from("pairs");
  const root = useContext(RootContext);
  const { languageOf, play } = useSounds({ pairs, voices: activity.voices }, false);
  const hidesText = isEarly && !(root && asksForText.has(root));
  /** @param {number} row @param {number} at */
  const cell = (row, at) => {
    const side = pairs[row][at];
    const { text, listen } = partsOf(side);
    const isHeard = hidesText && listen;
    const shown = <SideText key={at} {...{ side, isHeard }} lang={languageOf(at, text)} />;
    if (!hasSound(side)) return shown;
    return (
      <Button key={at} class="audible" title={say("hear")} onClick={() => play({ row, side: at })}>
        {shown}
        {!isHeard && <Icon path={SPEAKER} />}
      </Button>
    );
  };
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it
    <ul class="pair-list" tabIndex={0}>
      {rows.map((row) => (
        <li key={row}>{[0, 1].map((at) => cell(row, at))}</li>
      ))}
    </ul>
  );
}

/** @param {Props} props */
function Result({ view: { words, grade }, actions, context, pairs }) {
  useStyles(resultStyles);
  const { run } = context;
  const say = words.from("pairs");
  const { score, known, missed, asked } = /** @type {import("../../engine/pairs.js").Grade} */ (grade);
  const [name, setName] = useState(() => actions.perform(pupilName));
  /** @param {string} typed */
  const rename = (typed) => {
    setName(typed);
    actions.perform(keepPupilName, typed);
  };
  const handsIn = !useIsGraded() && run.skipped.length === 0;
  const result = { name, list: shortId(listForCodes(context)), seconds: Math.floor(run.ms / 1000), missed };
  return (
    <Card class="won result" title={say(missed.length === 0 ? "allKnown" : "finished")}>
      <dl class="results">
        <div>
          <dt>{say("firstTry")}</dt>
          <dd>
            {(score / 100).toLocaleString(`${words.tag}-u-nu-latn`, { style: "percent" })}
            <small>{say("knownOf", { known, total: asked.length })}</small>
          </dd>
        </div>
        <div>
          <dt>{say("timeTaken")}</dt>
          <dd>{clockText(run.ms)}</dd>
        </div>
      </dl>
      {missed.length > 0 && <h3>{say("missed", { count: missed.length })}</h3>}
      {missed.length > 0 && <PairList {...{ context, pairs }} rows={missed} />}
      {handsIn && <NameField label={say("yourName")} longest={LONGEST_NAME} name={name} onChange={rename} />}
      {handsIn && tidyName(name) && <HandIn code={writeCode(result)} />}
      <div class="buttons">
        <StartAgain actions={actions} />
        <ReviewOffer actions={actions} />
        {missed.length > 0 && (
          <Button class="button primary" onClick={() => actions.perform(goToRound, "practise")}>
            {say("practise", { count: missed.length })}
          </Button>
        )}
      </div>
    </Card>
  );
}

/** @param {{code: string}} props */
function HandIn({ code }) {
  const say = useWords().from("pairs");
  const box = useRef(/** @type {HTMLDivElement | null} */ (null));
  // On a small screen it appears below what can be seen.
  useLayoutEffect(() => void box.current?.scrollIntoView({ block: "nearest" }), []);
  return (
    <div class="hand-in" ref={box}>
      <CopyField label={say("sendCode")} text={code} />
    </div>
  );
}
