// Form parts that several dialogs use.
import phrases from "../ui/words.js";
import { button, h } from "./dom.js";

/** @typedef {import("./dom.js").Child} Child */

/**
 * Radio buttons that look like buttons.
 * @template {string} Value
 * @param {{name: string, legend: string, values: readonly Value[], chosen: string}} group
 * @param {(value: Value) => Child[]} face
 * @param {(value: Value) => void} onChoose
 */
export function choices({ name, legend, values, chosen }, face, onChoose) {
  const options = values.map((value) =>
    h(
      "label",
      {},
      h("input", { type: "radio", name, value, checked: value === chosen, onchange: () => onChoose(value) }),
      h("span", {}, ...face(value)),
    ),
  );
  return h(
    "fieldset",
    { class: `choices ${name}-choices` },
    h("legend", {}, legend),
    h("div", {}, ...options),
  );
}

/**
 * Text to take away. Where the clipboard is closed to us, as in most frames, it is left selected.
 * @param {import("../words/words.js").Words} words
 * @param {string} label
 * @param {string} text
 * @param {Child} [extra]
 */
export function copyField(words, label, text, extra) {
  /** @type {HTMLTextAreaElement} */
  const field = h(
    "textarea",
    { readonly: true, rows: text.includes("<") ? 4 : 2, onfocus: () => field.select() },
    text,
  );
  const outcome = h("span", { role: "status" });
  const copy = async () => {
    field.select();
    try {
      await navigator.clipboard.writeText(text);
      outcome.textContent = words.from(phrases)("copied");
    } catch {
      outcome.textContent = words.from(phrases)(document.execCommand("copy") ? "copied" : "copyByHand");
    }
  };
  return h(
    "div",
    { class: "copy-field" },
    h("label", {}, label, field),
    h(
      "div",
      { class: "buttons" },
      outcome,
      extra,
      button(words.from(phrases)("copy"), copy, "button primary"),
    ),
  );
}
