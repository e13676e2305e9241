// lianliankan.html: the page with its scripts and assets packed inside it.
import { readFile } from "node:fs/promises";
import { bundle, classicScript, external, isMadeOf, withNeeds } from "./bundle.js";
import { styleSheet } from "./imports.js";
import { packOnce } from "./pack.js";
import { packedAssets, packsOf } from "./packed-assets.js";
import { fillPage } from "./page.js";

/** @typedef {import("./bundle.js").Built} Built */

/** What a published activity may do without, and the sources by which the page comes to each. */
const EXTRAS = {
  maker: /(\/(maker\/maker\.jsx|(maker|print|grades|library|sides)\.json|stage\/lists\.js)|^lists_bg\.wasm)$/,
  // All that a teacher's activity does not offer.
  modes:
    /\/(screens\/(home|album|new-game|share|move|records)\/.*|modes\/(journey|daily|countdown)\/.*|race\/(ladder|send|answer)\.jsx|art\/(chapters\.js|first-animals\.json)|(home|album|new-game|share|move|records|(pictures-)?journey|daily|countdown)\.json)$/,
  live: /(\/(live\/screen\.jsx|live\.json|friends\.json|class\.json)|^live_bg\.wasm)$/,
  lab: /\/(lab\/lab\.jsx|lab\.json)$/,
  formulas: /\/formulas\/formula\.jsx$/,
  study: /\/study\/study\.jsx$/,
  // What a board of pictures needs, and one of pairs does not.
  pictures:
    /(\/(first-faces|(sets\/|pictures-)(?!journey)\w+)\.json|\/board-sounds\.js|\/stage\/text\.js|^(text|progress)_bg\.wasm)$/,
};

/** @param {string} licences */
export async function singleFile(licences) {
  const loader = await classicScript("file", "www/src/shell/entries/file-loader.js");
  return fillPage({
    head: [
      `<link rel="icon" href="data:image/svg+xml;base64,${await readFile("www/public/icon.svg", "base64")}">`,
      `<style id="page">${await styleSheet("www/page.css")}</style>`,
    ],
    body: [
      `<script type="text/plain" id="licences">\n${licences}</script>`,
      ...(await packedParts()),
      `<script id="game">${loader}</script>`,
      '<script id="started">document.getElementById("loading")?.remove()</script>',
    ],
  });
}

/** @param {Built} file */
const isLoadedAlone = (file) => file.type === "asset" || file.isDynamicEntry;

/** A part that only some extras need names them in `data-for`. */
async function packedParts() {
  const output = await bundle("file", {
    input: "www/src/shell/entries/single-file.js",
    plugins: [packedAssets, external(/[\\/]engine[\\/]packed\.js$/, "packed.js")],
    define: { "import.meta.url": "location.href" },
    format: "cjs",
    exports: "named",
    strict: true,
    dynamicImportInCjs: false,
    assetFileNames: "[name][extname]",
  });
  const doors = Object.entries(EXTRAS).map(([name, sources]) => ({
    name,
    files: output.filter((file) => isLoadedAlone(file) && isMadeOf(file, sources)),
  }));
  const allDoors = doors.flatMap(({ files }) => files);
  const reachedFrom = (/** @type {Built[]} */ files) =>
    withNeeds(output, files, (file) => !allDoors.includes(file));
  const core = reachedFrom([output[0]]);
  const extras = doors.map(({ name, files }) => ({ name, reached: reachedFrom(files) }));
  const labelOf = (/** @type {Built} */ file) => {
    const users = extras.filter(({ reached }) => reached.has(file)).map(({ name }) => name);
    return core.has(file) ? "" : ` data-for="${users.join(" ")}"`;
  };
  // Scripts compress better together, and best beside their neighbours in the sources.
  const chunks = output
    .filter((file) => file.type === "chunk")
    .sort((a, b) => (String(a.moduleIds.at(-1)) < String(b.moduleIds.at(-1)) ? -1 : 1));
  const assets = output.filter((file) => file.type === "asset");
  const parts = [...new Set(output.map(labelOf))].sort().map(async (label) => {
    const isOwn = (/** @type {Built} */ file) => labelOf(file) === label;
    const scripts = chunks.filter(isOwn).map(({ fileName, code }) => [fileName, code]);
    const text = await packOnce(`scripts${label}`, JSON.stringify(Object.fromEntries(scripts)));
    const packs = await packsOf(`assets${label}`, assets.filter(isOwn));
    return [
      element(`class="scripts"${label}`, text),
      ...packs.map(({ sizes, text }) =>
        element(`class="assets" data-sizes='${JSON.stringify(sizes)}'${label}`, text),
      ),
    ];
  });
  return (await Promise.all(parts)).flat();
}

/**
 * @param {string} attributes
 * @param {string} text
 */
const element = (attributes, text) => `<script type="text/plain" ${attributes}>${text}</script>`;
