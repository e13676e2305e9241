// Building elements. No markup is ever parsed, so text from users stays text.

/** @typedef {Node | string | false | null | undefined} Child */
/** @typedef {Record<string, string | number | boolean | undefined | ((event: any) => unknown)>} Attributes */

/**
 * `on…` adds a listener. `false` and `undefined` leave an attribute out.
 * @template {Element} Made
 * @param {Made} element
 * @param {Attributes} attributes
 * @param {Child[]} children
 */
function build(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") element.addEventListener(name.slice(2), value);
    else if (value !== false && value !== undefined)
      element.setAttribute(name, value === true ? "" : String(value));
  }
  for (const child of children) if (child) element.append(child);
  return element;
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} attributes
 * @param {Child[]} children
 */
export function h(tag, attributes = {}, ...children) {
  return build(document.createElement(tag), attributes, children);
}

/**
 * @param {string} tag
 * @param {Attributes} attributes
 * @param {Child[]} children
 */
export function svg(tag, attributes, ...children) {
  return build(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

/**
 * @param {Child} label
 * @param {() => unknown} onclick
 */
export function button(label, onclick, className = "button") {
  return h("button", { type: "button", class: className, onclick }, label);
}

/**
 * @param {string} label
 * @param {Node} picture
 * @param {() => unknown} onclick
 */
export function iconButton(label, picture, onclick, className = "round") {
  return h(
    "button",
    { type: "button", class: className, "aria-label": label, title: label, onclick },
    picture,
  );
}

/**
 * A button that is switched off keeps the keyboard's focus.
 * @param {HTMLElement} control
 * @param {boolean} isEnabled
 */
export function setEnabled(control, isEnabled) {
  control.setAttribute("aria-disabled", String(!isEnabled));
}

/**
 * `replaceChildren`, for browsers that lack it.
 * @param {Element} parent
 * @param {Child[]} children
 */
export function setChildren(parent, ...children) {
  parent.textContent = "";
  build(parent, {}, children);
}

/**
 * Writes only a change, since every write costs a layout and may be spoken.
 * @param {Node} node
 * @param {string} text
 */
export function setText(node, text) {
  if (node.textContent !== text) node.textContent = text;
}

export { Listeners } from "../ui/listeners.js";
export { download } from "../ui/take-away.jsx";
