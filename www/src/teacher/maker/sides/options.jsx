// The controls that say what each side holds, and what the maker has to suggest or to warn of about that.
import { useEffect, useMemo, useState } from "preact/hooks";
import { showsFormulas } from "../../../modes/pairs/formulas/load.js";
import { Button } from "../../../ui/buttons.jsx";
import { useStyles, useWords } from "../../../ui/hooks.js";
import { Select } from "../fields.jsx";
import { columnsOf } from "../list/table.js";
import { Failure } from "../waiting.jsx";
import { suggestedSubject } from "./looks.js";
import { cellsIn, loadFor, marksOfSides } from "./marks.js";
import styles from "./sides.css";

/** @typedef {import("./marks.js").Mark} Mark */

const SIDES = /** @type {const} */ (["front", "back"]);

/** @param {{editor: import("../use-draft.js").Editor, intake: import("../list/intake.js").Intake}} props */
export function SideOptions({ editor, intake }) {
  useStyles(styles);
  const words = useWords();
  const [say, sayMaker] = [words.from("sides"), words.from("maker")];
  const { table, marks = {}, settings } = editor.current();
  const sides = useMemo(
    () =>
      marksOfSides(table, marks).map((mark, side) => {
        const column = table.columns[side];
        const cells = cellsIn(table, column).filter(({ text, audio }) => text || audio);
        const isUnmarked = marks[column]?.formula === undefined && !cells.some(({ tex }) => tex);
        const suggested = isUnmarked ? suggestedSubject(cells.map(({ text }) => text)) : undefined;
        return { name: SIDES[side], column, mark, cells, suggested };
      }),
    [table, marks],
  );
  const { isLoading, retry, whenLoaded } = useLoading();
  /** @param {number} column @param {Mark} mark */
  const choose = (column, mark) => whenLoaded([mark], () => intake.mark(column, mark));
  // A draft that is opened again must be ready for its next edit.
  const hasFormulas = sides.some(({ cells }) => cells.some(({ tex, subject }) => tex || subject));
  useEffect(() => {
    const needs = [
      ...sides.map(({ mark }) => mark),
      { formula: hasFormulas ? /** @type {const} */ ("maths") : undefined },
    ];
    if (needs.some(({ formula, reading }) => formula || reading === "pinyin"))
      whenLoaded(needs, intake.dress);
  }, [hasFormulas, String(table.columns)]);

  const unrecorded = sides.map(({ cells }) => cells.filter(({ listen, audio }) => listen && !audio).length);
  const others = columnsOf(table).filter(({ column }) => !table.columns.includes(column));
  return (
    <>
      {sides.map(
        ({ name, column, suggested }) =>
          suggested && (
            <p key={name} class="suggestion">
              <span>{say(`${name}LooksLike_${suggested}`)}</span>
              <Button class="button primary" onClick={() => choose(column, { formula: suggested })}>
                {say("showAsFormulas")}
              </Button>
            </p>
          ),
      )}
      <details class="side-options">
        <summary>{say("options")}</summary>
        <div>
          {sides.map(({ name, column, mark, cells }) => (
            <fieldset key={name}>
              <legend>{sayMaker(name)}</legend>
              <Select
                label={say("shownAs")}
                value={mark.formula ?? ""}
                options={[
                  ["", say("text")],
                  ["maths", say("maths")],
                  ["chemistry", say("chemistry")],
                ]}
                onChoose={(formula) => choose(column, { formula })}
              />
              <Select
                label={say("secondLine")}
                value={
                  mark.reading || mark.reading === 0
                    ? mark.reading
                    : cells.some(({ reading }) => reading)
                      ? "own"
                      : ""
                }
                options={
                  /** @type {[NonNullable<Mark["reading"]>, string][]} */ ([
                    ["", say("none")],
                    ...others.map((other) => [
                      other.column,
                      say("fromColumn", { sample: other.name.slice(0, 20) }),
                    ]),
                    ...(cells.some(({ text }) => /\p{sc=Han}/u.test(text))
                      ? [["pinyin", say("addPinyin")]]
                      : []),
                    ["own", say("typeOwn")],
                  ])
                }
                onChoose={(reading) => choose(column, { reading })}
              />
              <Select
                label={say("sound")}
                value={soundOf(mark, cells)}
                options={[
                  ["", say("read")],
                  ["also", say("readAndHeard")],
                  ["only", say("onlyHeard")],
                ]}
                onChoose={(sound) => choose(column, { sound })}
              />
            </fieldset>
          ))}
        </div>
      </details>
      <div class="side-remarks" role="status">
        {isLoading && <p>{sayMaker("loading")}</p>}
        {retry && <Failure text={sayMaker("notLoaded")} onRetry={retry} />}
        {hasFormulas && !showsFormulas() && <p>{say("noMathMl")}</p>}
        {sides.some(({ mark }) => mark.reading === "pinyin") && <p>{say("checkPinyin")}</p>}
        {unrecorded.some(Boolean) && <p>{say("needsRecording", { count: unrecorded[0] + unrecorded[1] })}</p>}
        {unrecorded.some((count, side) => count > 0 && !settings.voices[side]) && <p>{say("chooseVoice")}</p>}
      </div>
    </>
  );
}

/** Recordings may have come with no mark. @param {Mark} mark @param {import("./marks.js").Cell[]} cells */
function soundOf({ sound }, cells) {
  if (sound) return sound;
  if (cells.length > 0 && cells.every(({ listen }) => listen)) return "only";
  return cells.some(({ audio }) => audio) ? "also" : "";
}

/** A mark takes effect only once its library has come, so that nothing is published half done. */
function useLoading() {
  const [state, setState] = useState(/** @type {{isLoading?: boolean, retry?: () => unknown}} */ ({}));
  /** @param {Mark[]} marks @param {() => void} then */
  const whenLoaded = (marks, then) => {
    setState({ isLoading: true });
    loadFor(marks).then(
      () => {
        setState({});
        then();
      },
      () => setState({ retry: () => whenLoaded(marks, then) }),
    );
  };
  return { ...state, whenLoaded };
}
