// The scripts and assets of the page and of element.js, as files that are named after their contents.
import { END_MARK, PARTS, wordsIn } from "../src/shell/release/marks.js";
import { bundle, external, isMadeOf, oneScript, separateAssets, withNeeds } from "./bundle.js";
import { CREDIT } from "./notice.js";
import { CATALOGUE, OPTIONAL } from "./words.js";

/** The sources that are loaded on demand, but that a newcomer's first board needs in any language. */
const FIRST_BOARD = /[\\/](first-animals\.json|tea-hills\.jsx)$/;

/**
 * A catalogue's file names its language, by which the offline copy chooses.
 * @param {import("rolldown").PreRenderedChunk} chunk
 */
function chunkName({ facadeModuleId }) {
  const [, folder, name] = CATALOGUE.exec(facadeModuleId ?? "") ?? [];
  const isShared = !folder || (folder === "en" && OPTIONAL.includes(`${name}.json`));
  return `${isShared ? PARTS : wordsIn(folder)}[name]-[hash].js`;
}

const NAMED = {
  entryFileNames: `${PARTS}[name]-[hash].js`,
  chunkFileNames: chunkName,
  assetFileNames: `${PARTS}[name]-[hash][extname]`,
};

/**
 * @param {import("./bundle.js").Form} form
 * @param {import("./bundle.js").Job} job
 */
const split = (form, { plugins = [], ...job }) =>
  bundle(form, {
    ...NAMED,
    // The mark is a value that a host's minifier cannot drop.
    postFooter: `export var _end="${END_MARK}";`,
    plugins: [separateAssets, external(/^#wasm$/, "../lianliankan.js"), ...plugins],
    ...job,
  });

/**
 * @param {import("./bundle.js").Built[]} output
 * @returns {import("./bundle.js").Files}
 */
const filesOf = (output) =>
  new Map(output.map((file) => [file.fileName, file.type === "chunk" ? file.code : file.source]));

/** Resolves to the page's files, with the names of those that a first visit needs. */
export async function pageParts() {
  const output = await split("site", {
    input: "www/src/shell/entries/page.js",
    plugins: [external(/\/release\/check\.js$/, "../page.js")],
    // As one file, these compress better.
    codeSplitting: {
      groups: [
        { name: "page", tags: ["$initial"] },
        { name: "first-board", test: FIRST_BOARD },
        { name: "rest", test: /[\\/](rest|screens|play[\\/](paused|targets|time-bar))\.jsx?$/ },
      ],
    },
  });
  const [notLoaded] = await bundle("site", {
    input: "www/src/shell/release/not-loaded.js",
    ...NAMED,
    format: "iife",
    postFooter: `document.currentScript.id="${END_MARK}";`,
  });
  const first = withNeeds(output, [output[0], ...output.filter((file) => isMadeOf(file, FIRST_BOARD))]);
  const [start, ...preloads] = Array.from(first, ({ fileName }) => fileName);
  const [{ fileName: module }] = output.filter((file) => isMadeOf(file, /^game_bg\.wasm$/));
  return { files: filesOf([...output, notLoaded]), start, preloads, module, notLoaded: notLoaded.fileName };
}

/**
 * element.js and its parts. They are built apart, so that no part imports element.js, which a cache may hold
 * from another release.
 * @param {"element" | "npm"} form
 */
export async function elementFiles(form) {
  const output = await split(form, {
    input: "www/src/shell/entries/element-app.js",
    // An element always needs the second load and its first backdrop. As one file they compress better.
    codeSplitting: { groups: [{ name: "element-app", test: /(element-app\.js|rest\.js|tea-hills\.jsx)$/ }] },
  });
  const element = await oneScript(form, {
    input: "www/src/shell/entries/element.js",
    plugins: [external(/\/element-app\.js$/, `./${output[0].fileName}`)],
  });
  return filesOf(output).set("element.js", CREDIT + element);
}
