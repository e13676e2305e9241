// Making an activity of pairs: the list, what there is to say about it, and the settings.
import { useMemo } from "preact/hooks";
import { planRounds } from "../../../engine/pairs.js";
import { Button } from "../../../ui/buttons.jsx";
import { useWords } from "../../../ui/hooks.js";
import { clockText } from "../../../ui/words/words.js";
import { Panel, Select } from "../fields.jsx";
import { Rows } from "../list/rows.jsx";
import { Source } from "../list/source.jsx";
import { MOST_PAIRS, setRole } from "../list/table.js";
import { explain, someOf } from "../say.js";

/**
 * @typedef {{editor: import("../use-draft.js").Editor, intake: import("../list/intake.js").Intake,
 *   list: ReturnType<typeof import("../list/table.js").review>}} Props
 */

const SECONDS = [30, 45, 60, 90, 120, 180, 300];
const VOICES = [
  "en-US",
  "en-GB",
  "zh-CN",
  "zh-HK",
  "ja-JP",
  "ko-KR",
  "fr-FR",
  "de-DE",
  "es-ES",
  "it-IT",
  "pt-BR",
  "ru-RU",
  "ar-SA",
];

/** @param {Props} props */
export function PairsEditor({ editor, intake, list }) {
  const say = useWords().from("maker");
  return (
    <>
      <Panel title={say("yourList")}>
        <Source draft={editor.current()} intake={intake} />
        <Remarks {...{ editor, intake, list }} />
        <Rows key={editor.current().id} {...{ editor, intake }} faults={list.faults} />
      </Panel>
      <Settings editor={editor} />
    </>
  );
}

/** @param {Props} props */
function Remarks({ editor, intake, list: { pairs, faults, repeats } }) {
  const words = useWords();
  const say = words.from("maker");
  const { table, settings } = editor.current();
  const sizes = useMemo(() => {
    if (pairs.length < 2 || pairs.length > MOST_PAIRS) return [];
    return planRounds(pairs, settings.per_round, "").map((rows) => rows.length);
  }, [pairs, settings.per_round]);
  const lines = [...faults.keys()];
  return (
    <div class="remarks" role="status">
      {Boolean(intake.error) && <p class="fault">{explain(intake.error, words)}</p>}
      {sizes.length > 0 && (
        <p class="good">{say("pairsInRounds", { pairs: pairs.length, count: sizes.length })}</p>
      )}
      {pairs.length > MOST_PAIRS && <p class="fault">{say("tooMany", { count: pairs.length })}</p>}
      {sizes.length > Math.ceil(pairs.length / settings.per_round) && (
        <p>{say("smallRounds", { count: Math.min(...sizes) })}</p>
      )}
      {repeats.length > 0 && <p>{say("repeats", { count: repeats.length, lines: someOf(repeats) })}</p>}
      {lines.length > 0 && (
        <p class="fault">
          {say("mendLines", { count: lines.length, lines: someOf(lines) })}{" "}
          <Button class="chip" onClick={() => intake.edit(setRole(table, lines, "left_out"))}>
            {say("leaveAllOut", { count: lines.length })}
          </Button>
        </p>
      )}
    </div>
  );
}

/** @param {Pick<Props, "editor">} props */
function Settings({ editor }) {
  const words = useWords();
  const say = words.from("maker");
  const { settings } = editor.current();
  /** @param {Partial<typeof settings>} change */
  const set = (change) => editor.change({ settings: { ...settings, ...change } });
  const languages = new Intl.DisplayNames([words.tag], { type: "language" });
  /** @type {[string, string][]} */
  const voices = [
    ["", say("silent")],
    ...VOICES.map((tag) => /** @type {[string, string]} */ ([tag, languages.of(tag) ?? tag])),
  ];
  return (
    <Panel title={words.say("settings")}>
      <div class="fields">
        <Select
          label={say("perRound")}
          value={settings.per_round}
          options={Array.from({ length: 19 }, (_, at) => [at + 2, String(at + 2)])}
          onChoose={(per_round) => set({ per_round })}
        />
        <Select
          label={say("timePerRound")}
          value={settings.seconds}
          options={[0, ...SECONDS].map((seconds) => [
            seconds,
            seconds ? clockText(1000 * seconds) : say("noLimit"),
          ])}
          onChoose={(seconds) => set({ seconds })}
        />
        <Select
          label={say("hints")}
          value={settings.hints}
          options={[
            [true, say("hintsOn")],
            [false, say("hintsOff")],
          ]}
          onChoose={(hints) => set({ hints })}
        />
        <Select
          label={say("paths")}
          value={settings.turns}
          options={[
            [2, say("twoTurns")],
            ["any", say("anyTurns")],
          ]}
          onChoose={(turns) => set({ turns })}
        />
        <Select
          label={say("speakFronts")}
          value={settings.voices[0]}
          options={voices}
          onChoose={(tag) => set({ voices: [tag, settings.voices[1]] })}
        />
        <Select
          label={say("speakBacks")}
          value={settings.voices[1]}
          options={voices}
          onChoose={(tag) => set({ voices: [settings.voices[0], tag] })}
        />
      </div>
      <p class="small">{say("howGraded")}</p>
    </Panel>
  );
}
