// Setting an ordinary puzzle: a seeded deal, or a board of the teacher's own.
import { loadApi } from "../../../engine/api.js";
import { catalogue, parseOptions } from "../../../engine/engine.js";
import { inspect } from "../../../engine/game.js";
import { Button } from "../../../ui/buttons.jsx";
import { useWords } from "../../../ui/hooks.js";
import { newSeed } from "../drafts.js";
import { Panel, Select } from "../fields.jsx";

const OWN = "own";
const FIRST_BOARD = "1 2 3 1\n4 3 2 4";

/**
 * Why a puzzle's parameters are refused, or else whether its board can be cleared.
 * @param {Record<string, string>} parameters
 * @returns {{error?: unknown, verdict?: "winnable" | "unwinnable" | "unknown"}}
 */
export function reviewPuzzle(parameters) {
  const api = loadApi.need();
  try {
    return { verdict: inspect(api.new_game(parseOptions(parameters)), (game) => api.solve(game).type) };
  } catch (error) {
    return { error };
  }
}

/** @param {{editor: import("../use-draft.js").Editor} & ReturnType<typeof reviewPuzzle>} props */
export function PuzzleSettings({ editor, error, verdict }) {
  const words = useWords();
  const say = words.from("maker");
  const { puzzle } = editor.current();
  const { presets, gravities } = catalogue();
  /** @param {Record<string, string>} change An empty value is the default, and is left out of the link. */
  const set = (change) => {
    const all = Object.entries({ ...puzzle, ...change });
    editor.change({
      puzzle: Object.fromEntries(
        all.filter(([name, value]) => value || (name === "board" && !change.preset)),
      ),
    });
  };
  /** @param {string} name @param {string} label @param {[string, string][]} options */
  const select = (name, label, options) => (
    <Select
      label={label}
      value={puzzle[name] ?? ""}
      options={options}
      onChoose={(value) => set({ [name]: value })}
    />
  );
  /** @type {[string, string][]} */
  const counts = ["", "2", "4", "6", "8"].map((count) => [count, count || "0"]);
  const isOwn = puzzle.board !== undefined;
  return (
    <Panel title={say("kind_puzzle")}>
      <div class="fields">
        <Select
          label={say("board")}
          value={isOwn ? OWN : puzzle.preset}
          options={[
            ...presets.map(
              ({ name }) => /** @type {[string, string]} */ ([name, words.name("preset", name)]),
            ),
            [OWN, say("ownBoard")],
          ]}
          onChoose={(preset) =>
            set(preset === OWN ? { preset: "", stones: "", board: FIRST_BOARD } : { preset, board: "" })
          }
        />
        {select(
          "gravity",
          say("gravity"),
          gravities.map((name) => [name === "none" ? "" : name, words.name("gravity", name)]),
        )}
        {!isOwn && select("stones", say("stones"), counts)}
        {select("ice", say("ice"), counts)}
        {select("turns", say("turns"), [
          ["1", "1"],
          ["", "2"],
          ["3", "3"],
          ["any", say("noLimit")],
        ])}
        {select("ring", say("ring"), [
          ["", say("yes")],
          ["false", say("no")],
        ])}
      </div>
      {isOwn ? (
        <label class="field">
          <span>{say("boardText")}</span>
          <textarea
            class="code"
            rows={6}
            spellcheck={false}
            value={puzzle.board}
            onInput={(event) => set({ board: event.currentTarget.value })}
          />
        </label>
      ) : (
        <div class="row">
          <Button onClick={() => set({ seed: newSeed() })}>{say("anotherBoard")}</Button>
          <span class="small">{say("sameBoard")}</span>
        </div>
      )}
      <p role="status" class={verdict === "winnable" ? "good" : "fault"}>
        {verdict ? say(verdict) : words.explain(error)}
      </p>
    </Panel>
  );
}
