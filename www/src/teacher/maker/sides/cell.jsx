// One side of a row in the maker's table: its text or picture, and under that its formula, reading and sound.
import { useEffect, useRef, useState } from "preact/hooks";
import { SideText, SPEAKER } from "../../../modes/pairs/side.jsx";
import { partsOf } from "../../../modes/pairs/sides.js";
import { sound, stopSound } from "../../../modes/pairs/sound.js";
import { Button } from "../../../ui/buttons.jsx";
import { useWords } from "../../../ui/hooks.js";
import { Icon } from "../../../ui/icons.jsx";
import { FileButton } from "../fields.jsx";
import { readPicture } from "../list/pictures.js";
import { explain } from "../say.js";
import { retyped } from "./marks.js";
import { MOST_SECONDS, readRecording, record } from "./recordings.js";

/** @typedef {import("./marks.js").Cell} Cell */

const PICTURE = "M4 5h16v14H4zM4 16l5-5 5 5 2-2 4 4M15.5 9v.1";
const MICROPHONE = "M9 6a3 3 0 0 1 6 0v5a3 3 0 0 1-6 0zM5.5 11a6.5 6.5 0 0 0 13 0M12 18v3";
const STOP = "M6 6h12v12H6z";
const FILE = "M12 15V4M8 8l4-4 4 4M5 15v5h14v-5";

/** Each key's face, and what it types before and after the selection. */
const KEYS = {
  maths: [
    ["a/b", "(", ")/()"],
    ["xⁿ", "^(", ")"],
    ["√", "sqrt(", ")"],
    ["xₙ", "_(", ")"],
    ...[..."π×÷±≤≥°"].map((sign) => [sign, sign, ""]),
  ],
  chemistry: [
    ["X⁺", "^+", ""],
    ["X⁻", "^-", ""],
    ["X²⁺", "^2+", ""],
    ["X²⁻", "^2-", ""],
    ["→", " -> ", ""],
    ["⇌", " <=> ", ""],
    ["·", "·", ""],
    ["↑", " ↑", ""],
    ["↓", " ↓", ""],
  ],
};

/**
 * @typedef {object} Props
 * @property {import("../list/table.js").Side} value
 * @property {"front" | "back"} side
 * @property {string} name
 * @property {import("./marks.js").Mark} mark
 * @property {(change: (cell: Cell) => Cell | string) => void} edit It is given the cell as that is by then.
 * @property {(name: string, task: () => Promise<unknown>) => unknown} attempt Tells of a file that is refused.
 */

/** @param {Props} props */
export function SideCell(props) {
  const { value, side, name, mark, edit, attempt } = props;
  const words = useWords();
  const [say, saySides] = [words.from("maker"), words.from("sides")];
  /** @type {Cell} */
  const {
    text,
    image,
    reading,
    tex,
    audio,
    listen,
    isBad,
    subject = mark.formula || undefined,
  } = partsOf(value);
  const field = useRef(/** @type {HTMLInputElement | null} */ (null));
  /** @param {Partial<Cell>} change */
  const set = (change) => edit((cell) => ({ ...cell, ...change }));
  const retype = () => edit((cell) => retyped(cell, field.current?.value ?? "", mark));
  /** @param {File[]} files */
  const setPicture = ([file]) =>
    attempt(file.name, async () => {
      const picture = await readPicture(file);
      edit((cell) => ({ ...cell, image: picture.image, text: cell.text || picture.text }));
    });
  /** @param {string[]} key */
  const type = ([, before, after]) => {
    const input = /** @type {HTMLInputElement} */ (field.current);
    const [start, end] = [input.selectionStart ?? 0, input.selectionEnd ?? 0];
    const chosen = after ? input.value.slice(start, end) : "";
    input.setRangeText(before + chosen + after, start, end, "end");
    // It goes into the first brackets that are empty.
    const gap = (before + chosen + after).indexOf("()");
    if (gap >= 0) input.setSelectionRange(start + gap + 1, start + gap + 1);
    input.focus();
    retype();
  };
  return (
    <div class={`side ${side}`}>
      <input
        ref={field}
        dir={subject ? "ltr" : "auto"}
        autocapitalize="off"
        spellcheck={subject ? false : undefined}
        aria-label={name}
        aria-invalid={isBad}
        value={text.replaceAll("\n", " ")}
        onInput={retype}
      />
      {image ? (
        <Button
          class="mini"
          aria-label={say("removePicture", { cell: name })}
          title={say("removePicture", { cell: name })}
          onClick={() => set({ image: undefined })}
        >
          <img src={image} alt="" />
        </Button>
      ) : (
        <FileButton
          class="mini"
          label={say("addPicture", { cell: name })}
          accept="image/*"
          onFiles={setPicture}
        >
          <Icon path={PICTURE} />
        </FileButton>
      )}
      {tex && (
        <div class="under set">
          <SideText side={{ text, tex }} />
        </div>
      )}
      {isBad && (
        <div class="under">
          <Button class="chip" onClick={() => set({ tex: "", isBad: false })}>
            {saySides("keepAsText")}
          </Button>
        </div>
      )}
      {(reading !== undefined || mark.reading !== "") && (
        <input
          class="under"
          dir="auto"
          autocapitalize="off"
          spellcheck={false}
          aria-label={saySides("readingOf", { cell: name })}
          placeholder={saySides("reading")}
          value={reading ?? ""}
          onInput={({ currentTarget }) => set({ reading: currentTarget.value })}
        />
      )}
      {(audio || listen || mark.sound) && <SoundControls {...props} audio={audio} />}
      {subject && (
        <div class="keys" dir="ltr" role="toolbar" aria-label={saySides("signs")}>
          {KEYS[subject].map((key) => (
            // The field keeps the focus, and a phone its keyboard. On a real one these are easier to type than to reach.
            <Button
              key={key[0]}
              class="key"
              tabIndex={-1}
              onMouseDown={(event) => event.preventDefault()}
              onClick={() => type(key)}
            >
              {key[0]}
            </Button>
          ))}
        </div>
      )}
    </div>
  );
}

/** There is one microphone. @type {AbortController | undefined} */
let taking;

/** @param {Props & {audio?: string}} props */
function SoundControls({ name, audio, edit }) {
  const words = useWords();
  const say = words.from("sides");
  const [stage, setStage] = useState(/** @type {"idle" | "asking" | "recording"} */ ("idle"));
  const [remark, setRemark] = useState("");
  const own = useRef(/** @type {AbortController | undefined} */ (undefined));
  useEffect(() => () => own.current?.abort(), []);
  /** The sound that it had stays unless there is a new one. @param {Promise<{audio: string, text?: string, wasCut?: boolean} | undefined>} coming */
  const take = async (coming) => {
    setRemark("");
    try {
      const taken = await coming;
      if (taken) edit((cell) => ({ ...cell, audio: taken.audio, text: cell.text || (taken.text ?? "") }));
      if (taken?.wasCut) setRemark(say("cut", { seconds: MOST_SECONDS }));
    } catch (error) {
      setRemark(explain(error, words));
    }
    setStage("idle");
  };
  const toggle = () => {
    taking?.abort();
    if (stage !== "idle") return setStage("idle");
    stopSound();
    taking = own.current = new AbortController();
    setStage("asking");
    take(record(taking.signal, () => setStage("recording")));
  };
  /** @param {"record" | "stop" | "play" | "removeSound"} label @param {string | undefined} path @param {() => unknown} onClick */
  const button = (label, path, onClick) => (
    <Button
      class={`mini ${label}`}
      aria-label={say(label, { cell: name })}
      title={say(label, { cell: name })}
      onClick={onClick}
    >
      <Icon name="close" path={path} />
    </Button>
  );
  return (
    <div class="under sound" data-stage={stage}>
      {button(stage === "idle" ? "record" : "stop", stage === "idle" ? MICROPHONE : STOP, toggle)}
      {stage === "idle" && !audio && (
        <FileButton
          class="mini"
          label={say("addSound", { cell: name })}
          accept="audio/*"
          onFiles={([file]) => take(readRecording(file))}
        >
          <Icon path={FILE} />
        </FileButton>
      )}
      {stage === "idle" && audio && (
        <>
          {button("play", SPEAKER, () => sound({ text: "", audio }, "", () => {}))}
          {button("removeSound", undefined, () => edit((cell) => ({ ...cell, audio: undefined })))}
        </>
      )}
      <p class={stage === "idle" ? "fault" : undefined} role="status">
        {stage === "idle" ? remark : say(stage)}
      </p>
    </div>
  );
}
