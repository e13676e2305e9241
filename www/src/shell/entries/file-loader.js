// The one script of lianliankan.html. The game's own scripts lie packed in the page, as CommonJS modules, so
// that the maker can publish the page without those that an activity never uses.
import { packReader } from "../../engine/unpack.js";

/** @type {Record<string, import("../../engine/unpack.js").Pack>} */
const packs = {};
for (const slice of document.querySelectorAll("script")) {
  const { pack, sizes = "" } = slice.dataset;
  if (pack)
    packs[pack] = {
      sizes: { ...packs[pack]?.sizes, ...JSON.parse(sizes) },
      text: (packs[pack]?.text ?? "") + slice.text,
    };
}
const readPacked = packReader(Object.values(packs));

/** The first stands in for engine/packed.js, under a name that no script can have. @type {Map<string, object>} */
const loaded = new Map([["#packs", { readPacked }]]);

/** @param {string} path */
function load(path) {
  const name = path.replace("./", "");
  const known = loaded.get(name);
  if (known) return known;
  // An inline script, since a policy that lets this one run may still forbid `eval`.
  const script = Object.assign(document.createElement("script"), {
    text: `document.currentScript.run=function(require,exports){${new TextDecoder().decode(readPacked(name))}\n}`,
    run: /** @type {(require: typeof load, exports: object) => void} */ (() => {}),
  });
  document.head.appendChild(script).remove();
  const exports = {};
  loaded.set(name, exports);
  script.run(load, exports);
  return exports;
}

load("single-file.js");
