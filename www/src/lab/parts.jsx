// Small views that the tabs share.
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Button } from "../ui/buttons.jsx";
import { explain, turnsText } from "./say.js";
import { goBack } from "./state.js";

/** @typedef {import("preact").ComponentChildren} Children */
/** @typedef {import("./view.js").Lab} Lab */

/**
 * The part of a tab that scrolls. With `restores`, it ends with the way back from a borrowed position.
 * @param {{lab: Lab, restores?: boolean, children: Children}} props
 */
export function Side({ lab: { state, say, change }, restores = false, children }) {
  const side = useRef(/** @type {HTMLDivElement | null} */ (null));
  useLayoutEffect(() => {
    side.current?.scrollTo(0, 0);
  }, [state.tab]);
  const restore = () => {
    side.current?.focus({ preventScroll: true });
    change(goBack);
  };
  return (
    <div
      class="lab-side"
      id="lab-side"
      role="tabpanel"
      // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it
      tabIndex={0}
      aria-labelledby={`lab-${state.tab}`}
      ref={side}
    >
      {children}
      {restores && state.aside && (
        <Button class="primary lab-restore" onClick={restore}>
          {say("restore")}
        </Button>
      )}
    </div>
  );
}

/**
 * Scrolls the side until one of its parts shows. `scrollIntoView` would scroll the host page too.
 * @param {HTMLElement | null | undefined} part
 * @param {number} below How many pixels of what follows it should show too.
 */
export function reveal(part, below = 64) {
  const side = part?.closest(".lab-side");
  if (!part || !side) return;
  const top = part.getBoundingClientRect().top - side.getBoundingClientRect().top + side.scrollTop;
  const least = top + part.offsetHeight + below - side.clientHeight;
  side.scrollTop = Math.min(Math.max(side.scrollTop, least), top - 8);
}

/**
 * What came of an action. It is spoken, and is scrolled to whenever there is a new `cause`.
 * @param {{tone?: "good" | "doubt" | "bad", cause?: unknown, below?: number, children?: Children}} props
 */
export function Result({ tone, cause, below, children }) {
  const element = useRef(/** @type {HTMLDivElement | null} */ (null));
  useLayoutEffect(() => {
    if (cause) reveal(element.current, below);
  }, [cause]);
  return (
    <div class="lab-outcome" role="status" data-tone={tone} ref={element}>
      {children}
    </div>
  );
}

/** @param {{lab: Lab, error: unknown}} props */
export const Fault = ({ lab, error }) => (
  <Result tone="bad" cause={error}>
    {Boolean(error) && <p>{explain(lab, error)}</p>}
  </Result>
);

/** @param {{title: string, children: Children}} props */
export const Section = ({ title, children }) => (
  <div class="lab-section">
    <h3>{title}</h3>
    {children}
  </div>
);

/** A button that can still hold the keyboard's focus while it is disabled. @param {{enabled?: boolean, primary?: boolean, onClick(): unknown, children: Children}} props */
export const Action = ({ enabled = true, primary = false, onClick, children }) => (
  <Button
    class={primary ? "button primary" : "button"}
    aria-disabled={!enabled}
    onClick={() => enabled && onClick()}
  >
    {children}
  </Button>
);

/** @param {{label: string, id?: string, isOn: boolean, onChange(isOn: boolean): void}} props */
export const Switch = ({ label, id, isOn, onChange }) => (
  <label class="lab-switch" id={id}>
    <input
      type="checkbox"
      role="switch"
      aria-checked={isOn}
      checked={isOn}
      onChange={() => onChange(!isOn)}
    />
    <span>{label}</span>
  </label>
);

/**
 * Keeps the text as it was typed, such as an empty field, until `value` changes by other means.
 * @param {{label: string, value: number | null, range: number[], onInput?(value: number): void, onDone?(value: number): void}} props
 */
export function NumberField({ label, value, range: [min, max], onInput, onDone }) {
  const [typed, setTyped] = useState({ text: "", standsFor: /** @type {unknown} */ (undefined) });
  return (
    <label class="lab-field">
      {label}
      <input
        type="number"
        inputMode="numeric"
        {...{ min, max }}
        value={Object.is(typed.standsFor, value) ? typed.text : String(value ?? "")}
        onInput={({ currentTarget: field }) => {
          setTyped({ text: field.value, standsFor: onInput ? field.valueAsNumber : value });
          onInput?.(field.valueAsNumber);
        }}
        onChange={({ currentTarget: field }) => {
          if (field.validity.valid && field.value) setTyped({ text: "", standsFor: undefined });
          onDone?.(field.valueAsNumber);
        }}
      />
    </label>
  );
}

/**
 * @template {string} Value
 * @param {{label: string, values: readonly Value[], chosen: Value, name(value: Value): string, onChoose(value: Value): void}} props
 */
export const Select = ({ label, values, chosen, name, onChoose }) => (
  <label class="lab-field">
    {label}
    <select value={chosen} onChange={(event) => onChoose(/** @type {Value} */ (event.currentTarget.value))}>
      {values.map((value) => (
        <option key={value} value={value}>
          {name(value)}
        </option>
      ))}
    </select>
  </label>
);

/** @param {{say: Lab["say"], turns: number | null, onChoose(turns: number | null): void}} props */
export const TurnsField = ({ say, turns, onChoose }) => (
  <Select
    label={say("most_turns")}
    values={[..."123456789", "any"]}
    chosen={String(turns ?? "any")}
    name={(value) => (value === "any" ? say("any_turns") : turnsText(say, Number(value)))}
    onChoose={(value) => onChoose(value === "any" ? null : Number(value))}
  />
);

/** After a paste, `onInput` also gets what was pasted. @param {{label: string, text: string, onInput(text: string, pasted: string): void}} props */
export function TextField({ label, text, onInput }) {
  const pasted = useRef("");
  return (
    <label class="lab-field">
      <span>{label}</span>
      <textarea
        rows={4}
        wrap="off"
        spellcheck={false}
        autocapitalize="off"
        autocomplete="off"
        value={text}
        onPaste={({ clipboardData }) => {
          pasted.current = clipboardData?.getData("text/plain") ?? "";
        }}
        onInput={({ currentTarget: { value }, inputType }) =>
          onInput(value, inputType === "insertFromPaste" ? pasted.current || value : "")
        }
      />
    </label>
  );
}

/** @param {{label: string, multiple?: boolean, primary?: boolean, onOpen(files: File[]): void}} props */
export function OpenButton({ label, multiple, primary, onOpen }) {
  const input = useRef(/** @type {HTMLInputElement | null} */ (null));
  /** @param {{currentTarget: HTMLInputElement}} event */
  const onChange = ({ currentTarget: field }) => {
    if (field.files?.length) onOpen([...field.files]);
    // The same file can then be opened again, once it is mended.
    field.value = "";
  };
  return (
    <>
      <Action primary={primary} onClick={() => input.current?.click()}>
        {label}
      </Action>
      <input type="file" hidden multiple={multiple} ref={input} onChange={onChange} />
    </>
  );
}

/** One entry of a key to the marks on the board. @param {{look: string, children: Children}} props */
export const KeyEntry = ({ look, children }) => (
  <li>
    <i class={`lab-swatch ${look}`} aria-hidden="true" />
    {children}
  </li>
);
