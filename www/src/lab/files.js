// Text that comes from outside: opened, dropped or pasted.
import { decode } from "../ui/encodings.js";
import { button, h } from "./dom.js";

export const MOST_BYTES = 1_000_000;

/** @param {Blob} file */
async function readText(file) {
  if (file.size > MOST_BYTES) throw Object.assign(new Error(), { phrase: "too_long" });
  const buffer = await file.arrayBuffer().catch(() => {
    throw Object.assign(new Error(), { phrase: "unreadable_file" });
  });
  return decode(buffer);
}

/**
 * The sentence for an error from a file, a field or the module.
 * @param {import("./lab.js").Lab} lab
 * @param {any} error
 */
export function explain({ say, app }, error) {
  return error.phrase ? say(error.phrase) : app.words.explain(error);
}

/**
 * @param {string} label
 * @param {(text: Promise<string>) => void} onText
 */
export function openButton(label, onText) {
  const onchange = () => {
    const file = input.files?.[0];
    if (file) onText(readText(file));
    // The same file can then be opened again, once it is mended.
    input.value = "";
  };
  const input = h("input", { type: "file", hidden: true, onchange });
  return [button(label, () => input.click()), input];
}

/**
 * Takes files dropped on `area`, and whatever is pasted there outside a field.
 * @param {import("./dom.js").Listeners} listeners
 * @param {HTMLElement} area
 * @param {(text: Promise<string>) => void} onText
 */
export function listenForText(listeners, area, onText) {
  listeners.add(area, "dragover", (/** @type {DragEvent} */ event) => {
    if (event.dataTransfer?.types.includes("Files")) event.preventDefault();
  });
  listeners.add(area, "drop", (/** @type {DragEvent} */ event) => {
    const file = event.dataTransfer?.files[0];
    if (!file) return;
    event.preventDefault();
    onText(readText(file));
  });
  listeners.add(area, "paste", (/** @type {ClipboardEvent} */ event) => {
    if (/** @type {Element} */ (event.target).matches("textarea, [type=number]")) return;
    // A spreadsheet puts a picture of the cells on the clipboard beside their text.
    const text = event.clipboardData?.getData("text/plain");
    const file = event.clipboardData?.files[0];
    if (text) onText(Promise.resolve(text));
    else if (file) onText(readText(file));
    else return;
    event.preventDefault();
  });
}
