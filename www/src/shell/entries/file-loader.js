// The one script of lianliankan.html. The game's own scripts lie packed in the page, as CommonJS modules, so
// that the maker can publish the page without those that an activity never uses.
import { packReader, unpack } from "../../engine/unpack.js";

const packs = Array.from(document.querySelectorAll("script.assets"), (script) => ({
  sizes: JSON.parse(script.getAttribute("data-sizes") ?? ""),
  text: script.textContent ?? "",
}));

/** @type {Map<string, object>} */
const loaded = new Map([["packed.js", { readPacked: packReader(packs) }]]);

/** Those that every activity needs come first. */
const unread = Array.from(document.querySelectorAll("script.scripts"));

/** @type {Record<string, string>} */
const scripts = {};

/** @param {string} name */
function codeOf(name) {
  while (!(name in scripts)) {
    const packed = unread.shift()?.textContent;
    if (!packed) throw new Error(`This page was published without ${name}.`);
    Object.assign(scripts, JSON.parse(new TextDecoder().decode(unpack(packed))));
  }
  return scripts[name];
}

/** @param {string} path */
function load(path) {
  const name = path.replace("./", "");
  const known = loaded.get(name);
  if (known) return known;
  // An inline script, since a policy that lets this one run may still forbid `eval`.
  const script = Object.assign(document.createElement("script"), {
    text: `document.currentScript.run=function(require,exports){${codeOf(name)}\n}`,
    run: /** @type {(require: typeof load, exports: object) => void} */ (() => {}),
  });
  document.head.appendChild(script).remove();
  const exports = {};
  loaded.set(name, exports);
  script.run(load, exports);
  return exports;
}

load("single-file.js");
