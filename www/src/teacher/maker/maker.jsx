// The maker: a teacher makes an activity, publishes it, and reads the class's results.
import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import { loadGrades } from "../../engine/grades.js";
import { loadTools } from "../../engine/lists.js";
import { inTime } from "../../engine/on-demand.js";
import { Button, IconButton } from "../../ui/buttons.jsx";
import { Choices } from "../../ui/choices.jsx";
import { useFocus, useStyles, useWords } from "../../ui/hooks.js";
import { Correction } from "./grades/correction.jsx";
import { useReports } from "./grades/reports.js";
import { Results } from "./grades/results.jsx";
import { LabSettings } from "./kinds/lab.jsx";
import { PairsEditor } from "./kinds/pairs.jsx";
import { PuzzleSettings, reviewPuzzle } from "./kinds/puzzle.jsx";
import { Library } from "./library/library.jsx";
import { isBackup, useBackups } from "./library/use-backups.js";
import { parametersOfDraft } from "./links.js";
import { useIntake } from "./list/intake.js";
import { LONGEST_TITLE, MOST_PAIRS, review } from "./list/table.js";
import { Scores } from "./live/scores.jsx";
import styles from "./maker.css";
import { Preview } from "./preview.jsx";
import { Publish } from "./publish/publish.jsx";
import { explain, someOf } from "./say.js";
import { useDraft } from "./use-draft.js";
import { Failure, useWait } from "./waiting.jsx";

const KINDS = /** @type {const} */ (["pairs", "puzzle", "lab"]);

/**
 * In a field, Escape dismisses a suggestion or an input method. It must not close the maker too.
 * @param {KeyboardEvent} event
 */
function keepEscapeInField(event) {
  if (event.key === "Escape" && /** @type {Element} */ (event.target).matches("input, textarea, select"))
    event.preventDefault();
}

/** @typedef {"make" | "publish" | "results" | "library"} Step */

/**
 * @param {import("../../shell/app/view.js").ViewProps & {text?: string, draftId?: string, step?: Step}} props `text` is a
 *   list to start from. `draftId` and `step` say where to open.
 */
export default function Maker({ actions, text, draftId, step: firstStep = "make" }) {
  useStyles(styles);
  const words = useWords();
  const say = words.from("maker");
  const page = useRef(/** @type {HTMLDivElement | null} */ (null));
  useFocus(page, true);
  const editor = useDraft(text === undefined, draftId);
  const {
    value: tools,
    hasFailed,
    retry,
  } = useWait(async () => (await inTime(Promise.all([loadTools(), loadGrades()])))[0]);
  const [step, setStep] = useState(firstStep);
  useEffect(() => setStep(firstStep), [firstStep]);
  /** @param {Step} next */
  const go = (next) => {
    setStep(next);
    page.current?.scrollTo(0, 0);
  };
  const { kind, lessons } = editor.current();
  /** @type {Step[]} */
  const steps = kind === "pairs" || lessons.length > 0 ? ["make", "publish", "results"] : ["make", "publish"];
  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: it only keeps a key from the page around it
    <div class="maker" ref={page} tabIndex={-1} onKeyDown={keepEscapeInField}>
      <header>
        <IconButton label={words.say("close")} icon="previous" onClick={actions.back} />
        <h2>{words.say("maker")}</h2>
        <nav aria-label={say("steps")}>
          {steps.map((name) => (
            <Button
              key={name}
              class="step"
              aria-current={name === step ? "step" : undefined}
              onClick={() => go(name)}
            >
              {say(name)}
            </Button>
          ))}
        </nav>
        <Button
          class="chip"
          aria-pressed={step === "library"}
          onClick={() => go(step === "library" ? "make" : "library")}
        >
          {say("library")}
        </Button>
      </header>
      {editor.cannotStore && <Failure class="banner" text={say("cannotStore")} onRetry={editor.retry} />}
      {editor.copy === editor.current().id && (
        <p class="fault banner" role="alert">
          {say("copied")}
        </p>
      )}
      {hasFailed && <Failure class="banner" text={say("notLoaded")} onRetry={retry} />}
      {tools && !editor.isLoading ? (
        <Steps {...{ tools, editor, step, go, text, actions }} />
      ) : (
        !hasFailed && (
          <p class="banner" role="status">
            {say("loading")}
          </p>
        )
      )}
    </div>
  );
}

/** @param {{tools: import("../../engine/lists.js").Tools, editor: import("./use-draft.js").Editor, step: Step, go(step: Step): void,
 *   text?: string, actions: import("../../shell/app/view.js").Actions}} props */
function Steps({ tools, editor, step, go, text, actions }) {
  const words = useWords();
  const say = words.from("maker");
  const lists = useIntake(tools, editor);
  const reports = useReports(editor);
  const backups = useBackups(editor);
  /** A backup is one wherever it is opened. @param {File[]} files */
  const open = async (files) => {
    const areBackups = await Promise.all(files.map(isBackup));
    const [own, others] = [true, false].map((kind) => files.filter((_, at) => areBackups[at] === kind));
    if (others.length > 0 && step === "results") await reports.open(others);
    else if (others.length > 0) {
      if (step !== "make") go("make");
      await lists.open(others);
    }
    if (own.length === 0) return;
    go("library");
    await backups.open(own);
  };
  const intake = { ...lists, open };
  useEffect(() => void (text && intake.type(text)), []);
  const draft = editor.current();
  const { kind, table, settings, puzzle } = draft;
  const list = useMemo(() => review(table), [table]);
  const board = useMemo(() => (kind === "puzzle" ? reviewPuzzle(puzzle) : {}), [kind, puzzle]);
  const hasList = list.pairs.length >= 2 && list.pairs.length <= MOST_PAIRS;
  const canPreview = kind === "pairs" ? hasList : !board.error;
  /** Why it cannot be published yet. */
  const obstacle = [
    board.error && words.explain(board.error),
    kind === "pairs" && intake.error && explain(intake.error, words),
    kind === "pairs" &&
      list.faults.size > 0 &&
      say("mendLines", { count: list.faults.size, lines: someOf([...list.faults.keys()]) }),
    kind === "pairs" &&
      !hasList &&
      say(list.pairs.length < 2 ? "tooFew" : "tooMany", {
        count: list.pairs.length,
      }),
  ].find((text) => typeof text === "string" && text);

  const isPublishing = step === "publish" && !obstacle;
  const link = useMemo(
    () => (isPublishing ? parametersOfDraft(draft) : new URLSearchParams()),
    [isPublishing, kind, table, settings, puzzle, draft.lab, draft.mayBeCorrection],
  );

  /** @param {DragEvent} event */
  const takeDrop = (event) => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    if (event.type === "drop") open([...event.dataTransfer.files]);
  };
  const hasResults = draft.codes !== "" || draft.results.length > 0;
  const mayBeCorrection = isPublishing && kind === "pairs" && draft.mayBeCorrection && !hasResults;
  const make = (
    <>
      <div class="editing">
        <Choices
          name="kind"
          legend={say("kind")}
          values={KINDS}
          chosen={kind}
          face={(name) => say(`kind_${name}`)}
          onChoose={(kind) => editor.change({ kind })}
        />
        <label class="field">
          <span>{say("title")}</span>
          <input
            dir="auto"
            maxLength={LONGEST_TITLE}
            value={settings.title}
            onInput={(event) =>
              editor.change({ settings: { ...settings, title: event.currentTarget.value } })
            }
          />
        </label>
        {kind === "pairs" && <PairsEditor {...{ editor, intake, list }} />}
        {kind === "puzzle" && <PuzzleSettings editor={editor} {...board} />}
        {kind === "lab" && <LabSettings editor={editor} />}
        {FORM === "site" && (
          <p class="small">
            {say("takeAway")}{" "}
            <a href="lianliankan.html" download>
              {say("downloadGame")}
            </a>
          </p>
        )}
      </div>
      <Preview
        draft={canPreview ? draft : undefined}
        lacksPairs={kind === "pairs" && list.pairs.length < 2}
      />
      <div class="onward">
        <Button class="button primary" onClick={() => go("publish")}>
          {kind === "pairs" && hasList ? say("publishPairs", { count: list.pairs.length }) : say("publish")}
        </Button>
      </div>
    </>
  );
  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: the button that opens a file does the same
    <div class={`steps ${step}`} onDragOver={takeDrop} onDrop={takeDrop}>
      {step === "make" && make}
      {mayBeCorrection && <Correction key={draft.id} editor={editor} pairs={list.pairs} />}
      {step === "publish" &&
        (obstacle ? (
          <section class="panel">
            <p class="fault" role="alert">
              {obstacle}
            </p>
            <Button onClick={() => go("make")}>{say("backToEdit")}</Button>
          </section>
        ) : (
          <Publish {...{ editor, link, actions }} pairs={list.pairs} />
        ))}
      {step === "results" && kind !== "pairs" && <Scores {...{ tools, draft }} />}
      {step === "results" && kind === "pairs" && (
        <Results
          key={draft.id}
          {...{ tools, editor }}
          pairs={list.pairs}
          reports={{ ...reports, open }}
          onRevision={() => go("publish")}
        />
      )}
      {step === "library" && <Library {...{ tools, editor, backups }} onOpen={() => go("make")} />}
    </div>
  );
}
