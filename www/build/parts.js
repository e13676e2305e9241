// The page's scripts and assets, as files that are named after their contents.
import { END_MARK, PARTS } from "../src/shell/release/marks.js";
import { bundle, external, separateAssets } from "./bundle.js";

/** The sources that are loaded on demand, but needed for a newcomer's first board. */
const PRELOADED = [/art.sets.classic\.json$/];

const NAMED = {
  entryFileNames: `${PARTS}[name]-[hash].js`,
  chunkFileNames: `${PARTS}[name]-[hash].js`,
  assetFileNames: `${PARTS}[name]-[hash][extname]`,
};

/** Resolves to the files, the script that starts the page, and the others that it needs at once. */
export async function buildParts() {
  const output = await bundle("site", {
    input: "www/src/shell/entries/page.js",
    ...NAMED,
    // The mark is a value that a host's minifier cannot drop.
    postFooter: `export var _end="${END_MARK}";`,
    plugins: [
      separateAssets,
      external(/^#wasm$/, "../lianliankan.js"),
      external(/\/release\/check\.js$/, "../page.js"),
    ],
  });
  const [notLoaded] = await bundle("site", {
    input: "www/src/shell/release/not-loaded.js",
    ...NAMED,
    format: "iife",
    postFooter: `document.currentScript.id="${END_MARK}";`,
  });
  const chunks = output.filter((file) => file.type === "chunk");
  const [start] = output;
  const wanted = chunks.filter(({ moduleIds }) =>
    moduleIds.some((id) => PRELOADED.some((it) => it.test(id))),
  );
  const needed = new Set([start, ...wanted]);
  for (const { imports } of needed) {
    for (const chunk of chunks) if (imports.includes(chunk.fileName)) needed.add(chunk);
  }
  needed.delete(start);
  /** @type {import("./bundle.js").Files} */
  const files = new Map(
    [...output, notLoaded].map((file) => [file.fileName, file.type === "chunk" ? file.code : file.source]),
  );
  const preloads = Array.from(needed, ({ fileName }) => fileName);
  return { files, start: start.fileName, notLoaded: notLoaded.fileName, preloads };
}
