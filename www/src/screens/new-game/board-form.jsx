// The size and the rules of a new board.
import { useState } from "preact/hooks";
import { catalogue } from "../../engine/engine.js";
import { isScreenUpright } from "../../game/sessions.js";
import { Button } from "../../ui/buttons.jsx";
import { Choices } from "../../ui/choices.jsx";
import { GravityPicture } from "../../ui/gravity-picture.jsx";
import { useStyles } from "../../ui/hooks.js";
import styles from "./board-form.css";
import { AMOUNTS, formOf, lastChosen, optionsOf } from "./form.js";

/** @typedef {import("./form.js").Form} Form */
/** @typedef {{form: Form, set(change: Partial<Form>): void, words: import("../../ui/words/words.js").Words}} Fields */
/** @typedef {import("preact").ComponentChildren} Children */

/**
 * `children` come first.
 * @param {import("../../shell/app/view.js").ViewProps & {slot: string, children?: Children,
 *   contextFor: import("./form.js").ContextFor}} props
 */
export function BoardForm({ slot, contextFor, children, view, actions }) {
  useStyles(styles);
  const { words } = view;
  const say = words.from("new-game");
  const [form, setForm] = useState(() => {
    const last = lastChosen(slot, view);
    const { context, game } = last ?? view;
    return formOf(last?.context.asked, { ...game.state, kinds: context.options?.kinds ?? 10 });
  });
  const [fault, setFault] = useState("");
  /** @type {Fields["set"]} */
  const set = (change) => {
    setForm((form) => ({ ...form, ...change }));
    setFault("");
  };
  const start = () => {
    try {
      actions.start(contextFor(optionsOf(form)));
    } catch (error) {
      // The module names its options. Chinese sets those off with spaces, which its own words do not need.
      const option = words.space ? /\b(rows|cols|kinds)\b/g : / ?\b(rows|cols|kinds)\b ?/g;
      setFault(words.explain(error).replace(option, (_, /** @type {"rows"} */ name) => say(name)));
    }
  };
  return (
    <>
      {children}
      <Size {...{ form, set, words }} onEnter={start} />
      <Rules {...{ form, set, words }} />
      <div class="buttons footer">
        <p class="fault" role="alert">
          {fault}
        </p>
        <Button class="button primary" onClick={start}>
          {words.say("start")}
        </Button>
      </div>
    </>
  );
}

/** @param {Fields & {onEnter(): void}} props */
function Size({ form, set, words, onEnter }) {
  const say = words.from("new-game");
  const { presets, max_side, max_kinds } = catalogue();
  /** @param {string} name */
  const face = (name) => {
    const preset = presets.find((preset) => preset.name === name);
    const sides = preset && (isScreenUpright() ? [preset.cols, preset.rows] : [preset.rows, preset.cols]);
    return (
      <>
        {words.name("preset", name)}
        {sides && (
          <small>{`${words.say("sizeIs", { rows: sides[0], columns: sides[1] })} · ${words.say("kindsAre", { count: preset.kinds })}`}</small>
        )}
      </>
    );
  };
  /** @param {"rows" | "cols" | "kinds"} name */
  const field = (name) => (
    <label>
      {say(name)}
      <input
        type="number"
        inputMode="numeric"
        min={1}
        max={name === "kinds" ? max_kinds : max_side}
        value={form[name]}
        onInput={(event) => set({ [name]: event.currentTarget.value })}
        onKeyUp={(event) => event.key === "Enter" && onEnter()}
      />
    </label>
  );
  return (
    <>
      <Choices
        name="size"
        legend={say("size")}
        values={[...presets.map(({ name }) => name), "custom"]}
        chosen={form.size}
        face={face}
        onChoose={(size) => set({ size })}
      />
      {form.size === "custom" && (
        <div class="numbers">
          {field("rows")}
          {field("cols")}
          {field("kinds")}
        </div>
      )}
    </>
  );
}

/** @param {Fields} props */
function Rules({ form, set, words }) {
  const say = words.from("new-game");
  const { gravities, max_turns } = catalogue();
  /** @param {import("../../engine/engine.js").State["gravity"]} name */
  const gravityFace = (name) => (
    <>
      <GravityPicture gravity={name} />
      <small>{words.name("gravity", name)}</small>
    </>
  );
  /** @param {"stones" | "ice"} name */
  const amount = (name) => (
    <Choices
      name={name}
      legend={say(name)}
      values={AMOUNTS}
      chosen={form[name]}
      face={say}
      onChoose={(value) => set({ [name]: value })}
    />
  );
  const turns = [...Array.from({ length: max_turns }, (_, index) => String(index + 1)), "any"];
  return (
    <>
      <Choices
        name="gravity"
        legend={say("gravity")}
        values={gravities}
        chosen={form.gravity}
        face={gravityFace}
        onChoose={(gravity) => set({ gravity })}
      />
      <div class="side-by-side">
        {amount("stones")}
        {amount("ice")}
      </div>
      <Choices
        name="ring"
        legend={say("ring")}
        values={/** @type {const} */ (["open", "walled"])}
        chosen={form.ring}
        face={(ring) => say(ring)}
        onChoose={(ring) => set({ ring })}
      />
      <Choices
        name="turns"
        legend={say("turns")}
        values={turns}
        chosen={form.turns}
        face={(value) => (value === "any" ? say("any") : value)}
        onChoose={(turns) => set({ turns })}
      />
    </>
  );
}
