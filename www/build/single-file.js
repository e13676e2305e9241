// lianliankan.html: the page with every script and asset packed in an element of its own.
import { readFile } from "node:fs/promises";
import { bundle, classicScript, contentsOf, isMadeOf, separateAssets, withNeeds } from "./bundle.js";
import { pack, styleSheet } from "./imports.js";
import { fillPage } from "./page.js";

/** What a published activity may do without, and the sources by which the page comes to each. */
const EXTRAS = {
  maker: /\/(teacher\/maker\/maker\.jsx|locales\/.*\/maker\.json)$/,
  lab: /\/(src\/lab\/lab\.jsx|locales\/.*\/lab\.json)$/,
  pictures: /\/art\/sets\/.*\.json$/,
};

/** @type {import("rolldown").Plugin} */
const assetsFromPage = {
  name: "assets from the page",
  resolveFileUrl: ({ fileName }) => `document.getElementById(${JSON.stringify(fileName)}).text`,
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

/** A part that only some extras need names them in `data-for`. */
async function packedParts() {
  const output = await bundle("file", {
    input: "www/src/shell/entries/single-file.js",
    plugins: [separateAssets, assetsFromPage],
    define: { "import.meta.url": "location.href" },
    format: "cjs",
    exports: "named",
    strict: true,
    dynamicImportInCjs: false,
    assetFileNames: "[name][extname]",
  });
  const doors = Object.entries(EXTRAS).map(([name, sources]) => ({
    name,
    files: output.filter((file) => isMadeOf(file, sources)),
  }));
  const allDoors = doors.flatMap(({ files }) => files);
  const reachedFrom = (/** @type {import("./bundle.js").Built[]} */ files) =>
    withNeeds(output, files, (file) => !allDoors.includes(file));
  const core = reachedFrom([output[0]]);
  const extras = doors.map(({ name, files }) => ({ name, reached: reachedFrom(files) }));
  return output.map((file) => {
    const users = extras.filter(({ reached }) => reached.has(file)).map(({ name }) => name);
    const label = core.has(file) ? "" : ` data-for="${users.join(" ")}"`;
    return `<script type="text/plain" id="${file.fileName}"${label}>${pack(contentsOf(file))}</script>`;
  });
}
