import { useState } from "preact/hooks";
import { catalogue } from "../../engine/engine.js";
import { ContinueButton } from "../../new-game/continue-button.jsx";
import { Button } from "../../ui/buttons.jsx";
import { Choices } from "../../ui/choices.jsx";
import { GravityPicture } from "../../ui/gravity-picture.jsx";
import { useStyles } from "../../ui/hooks.js";
import { isScreenUpright, relaxedContext } from "../sessions.js";
import styles from "./chooser.css";
import phrases from "./words.js";

const CUSTOM = /** @type {const} */ (["rows", "cols", "kinds"]);

/** @param {import("../../app/view.js").ScreenProps} props */
export default function RelaxedChooser(props) {
  useStyles(styles);
  const { view, actions } = props;
  const { words, context } = view;
  const say = words.from(phrases);
  const { presets, gravities, max_side, max_kinds } = catalogue();
  const last = context.mode === "relaxed" ? context.asked : undefined;
  const [form, setForm] = useState({
    size: /** @type {string} */ (last?.preset ?? (last?.rows ? "custom" : "medium")),
    gravity: last?.gravity ?? "none",
    rows: String(view.game.state.rows),
    cols: String(view.game.state.cols),
    kinds: String(context.options?.kinds ?? 10),
    /** It goes with any change, since that may have mended it. */
    fault: "",
  });
  /** @param {Partial<typeof form>} change */
  const set = (change) => setForm((form) => ({ ...form, fault: "", ...change }));

  const start = () => {
    const size =
      form.size === "custom"
        ? Object.fromEntries(CUSTOM.map((name) => [name, Number(form[name])]))
        : { preset: presets.find(({ name }) => name === form.size)?.name };
    try {
      actions.start(relaxedContext({ ...size, gravity: form.gravity }));
    } catch (error) {
      // The module names its options; Chinese sets them off with spaces, which its own words do not need.
      const option = words.book.space ? /\b(rows|cols|kinds)\b/g : / ?\b(rows|cols|kinds)\b ?/g;
      set({ fault: words.explain(error).replace(option, (_, /** @type {"rows"} */ name) => say(name)) });
    }
  };
  /** @param {string} name */
  const sizeFace = (name) => {
    const preset = presets.find((preset) => preset.name === name);
    const sides = preset && (isScreenUpright() ? [preset.cols, preset.rows] : [preset.rows, preset.cols]);
    return [
      words.name("preset", name),
      sides && (
        <small key="size">{`${words.say("sizeIs", ...sides)} · ${words.say("kindsAre", preset.kinds)}`}</small>
      ),
    ];
  };
  return (
    <>
      <Choices
        name="size"
        legend={say("size")}
        values={[...presets.map(({ name }) => name), "custom"]}
        chosen={form.size}
        face={sizeFace}
        onChoose={(size) => set({ size })}
      />
      {form.size === "custom" && (
        <div class="numbers">
          {CUSTOM.map((name) => (
            <label key={name}>
              {say(name)}
              <input
                type="number"
                inputMode="numeric"
                min={1}
                max={name === "kinds" ? max_kinds : max_side}
                value={form[name]}
                onInput={(event) => set({ [name]: event.currentTarget.value })}
                onKeyUp={(event) => event.key === "Enter" && start()}
              />
            </label>
          ))}
        </div>
      )}
      <Choices
        name="gravity"
        legend={say("gravity")}
        values={gravities}
        chosen={form.gravity}
        face={(name) => (
          <>
            <GravityPicture gravity={name} />
            <small>{words.name("gravity", name)}</small>
          </>
        )}
        onChoose={(gravity) => set({ gravity })}
      />
      <div class="buttons footer">
        <p class="fault" role="alert">
          {form.fault}
        </p>
        <ContinueButton slot="relaxed" {...props} />
        <Button class="button primary" onClick={start}>
          {words.say("start")}
        </Button>
      </div>
    </>
  );
}
