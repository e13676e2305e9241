// The files of dist/. docs/development.md tells what each is for.
import { createHash } from "node:crypto";
import { readFile } from "node:fs/promises";
import { MARK_PREFIX, MODULE } from "../src/shell/release/marks.js";
import { classicScript, external, oneScript, STAGE } from "./bundle.js";
import { readFolder } from "./folders.js";
import { styleSheet } from "./imports.js";
import { CREDIT, licenceFiles } from "./notice.js";
import { wholeScript } from "./packed-assets.js";
import { sitePage } from "./page.js";
import { elementFiles, pageParts } from "./parts.js";
import { singleFile } from "./single-file.js";

/** @typedef {import("./bundle.js").Files} Files */

/** wasm-bindgen's types name `Symbol.dispose`, which a user's own settings may not know. */
const TYPES_HEAD = '/// <reference lib="esnext.disposable" />\n';

/** @returns {Promise<Files>} */
export async function buildSite() {
  const [parts, pictures, licences] = await Promise.all([
    pageParts(),
    readFolder("www/public"),
    licenceFiles(),
  ]);
  // The start files name the release, so it is worked out from a draft of them.
  const release = digest(new Map([...(await startFiles(parts, "")), ...pictures]));
  const [start, element, embed, single] = await Promise.all([
    startFiles(parts, release),
    elementFiles("element"),
    wholeScript("embed"),
    singleFile([...licences.values()].join("\n")),
  ]);
  // The parts come first, so that a page that is being served never names a file that is not there yet.
  return new Map([
    ...parts.files,
    ...element,
    ...pictures,
    ...licences,
    ...start,
    ["embed.js", CREDIT + embed],
    ["lianliankan.html", single],
    ["lianliankan.d.ts", TYPES_HEAD + (await readFile(`${STAGE}/lianliankan.d.ts`, "utf8"))],
  ]);
}

/**
 * The files whose names never change. Each holds the release's mark as a value, which a minifier keeps.
 * @param {Awaited<ReturnType<typeof pageParts>>} parts
 * @param {string} release
 * @returns {Promise<Files>}
 */
async function startFiles(parts, release) {
  const mark = MARK_PREFIX + release;
  const sizes = Object.fromEntries(Array.from(parts.files, ([name, contents]) => [name, contents.length]));
  const define = {
    RELEASE_MARK: JSON.stringify(mark),
    PART_SIZES: JSON.stringify(sizes),
    GAME_MODULE: JSON.stringify({ name: parts.module, size: sizes[parts.module] }),
  };
  const files = {
    [MODULE]: readFile(`${STAGE}/${MODULE}`).then((module) => Buffer.concat([module, customSection(mark)])),
    "lianliankan.js": oneScript("site", { input: "www/src/shell/entries/bindings.js", define }),
    "page.css": styleSheet("www/page.css").then((sheet) => `${sheet}:root{--release:${mark}}\n`),
    "page.js": oneScript("site", {
      input: "www/src/shell/release/check.js",
      plugins: [external(/^#wasm$/, "./lianliankan.js")],
      define,
    }),
    "index.html": sitePage(parts, mark),
    "worker.js": classicScript("site", "www/src/shell/release/worker.js", define),
  };
  const contents = await Promise.all(Object.values(files));
  return new Map(Object.keys(files).map((name, index) => [name, contents[index]]));
}

/** @param {Files} files */
function digest(files) {
  const hash = createHash("sha256");
  for (const [name, contents] of files) hash.update(name).update(contents);
  return hash.digest("hex").slice(0, 16);
}

/**
 * An empty WebAssembly section, which engines skip.
 * @param {string} name In ASCII, and of under 127 letters.
 */
const customSection = (name) => Buffer.from([0, name.length + 1, name.length, ...Buffer.from(name)]);
