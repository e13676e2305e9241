// Small controls that the tabs share.
import { h } from "./dom.js";

/** @typedef {import("./dom.js").Child} Child */

/**
 * @param {string} title
 * @param {Child[]} children
 */
export function section(title, ...children) {
  return h("div", { class: "lab-section" }, h("h3", {}, title), ...children);
}

/** @param {Child[]} children */
export function row(...children) {
  return h("div", { class: "lab-row" }, ...children);
}

/**
 * @param {string} text
 * @param {boolean} checked
 * @param {(checked: boolean) => void} onChange
 */
export function toggle(text, checked, onChange) {
  /** @type {HTMLInputElement} */
  const input = h("input", {
    type: "checkbox",
    role: "switch",
    checked,
    onchange: () => onChange(input.checked),
  });
  return { input, label: h("label", { class: "lab-switch" }, input, h("span", {}, text)) };
}

/**
 * @param {string} text
 * @param {string} value
 * @param {[number, number]} range
 */
export function numberField(text, value, [min, max]) {
  const input = h("input", { type: "number", inputmode: "numeric", min, max, value });
  return { input, label: h("label", { class: "lab-field" }, text, input) };
}

/**
 * A number field's value. If it is out of range, this throws a sentence to show.
 * @param {import("./lab.js").Say} say
 * @param {ReturnType<typeof numberField>} field
 */
export function wholeNumber(say, { input, label }) {
  if (input.value === "" || !input.validity.valid)
    throw new Error(say("bad_number", label.textContent, input.min, input.max));
  return input.valueAsNumber;
}

/**
 * @param {string} text
 * @param {string} value
 * @param {(value: string) => void} onInput
 */
export function textField(text, value, onInput) {
  const attributes = {
    rows: 4,
    wrap: "off",
    spellcheck: "false",
    autocapitalize: "off",
    autocomplete: "off",
  };
  /** @type {HTMLTextAreaElement} */
  const input = h("textarea", { ...attributes, oninput: () => onInput(input.value) }, value);
  return { input, label: h("label", { class: "lab-field" }, h("span", {}, text), input) };
}

/** A live place for what came of an action. */
export function outcome() {
  const element = h("div", { class: "lab-outcome", role: "status" });
  /**
   * @param {"good" | "bad" | "plain"} tone
   * @param {(string | false)[]} sentences
   */
  const tell = (tone, ...sentences) => {
    element.dataset.tone = tone;
    element.textContent = "";
    for (const sentence of sentences) if (sentence) element.append(h("p", {}, sentence));
  };
  return { element, tell };
}

/**
 * One entry of a key to the marks on the board.
 * @param {string} look
 * @param {Child[]} meaning
 */
export function keyEntry(look, ...meaning) {
  return h("li", {}, h("i", { class: `lab-swatch ${look}`, "aria-hidden": "true" }), ...meaning);
}
