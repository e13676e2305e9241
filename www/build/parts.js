// The page's scripts and assets, as files that are named after their contents.
import { readFile } from "node:fs/promises";
import { extname, relative, resolve } from "node:path";
import { END_MARK, PARTS } from "../src/shell/release/marks.js";
import { bundle, external, separateAssets } from "./bundle.js";

const ENTRY = "www/src/shell/entries/page.js";

/** Imported with `import()`, but needed for a newcomer's first board. */
const PRELOADED = ["www/src/ui/art/sets/classic.json"];

const NAMED = {
  entryNames: `${PARTS}[name]-[hash]`,
  chunkNames: `${PARTS}[name]-[hash]`,
  assetNames: `${PARTS}[name]-[hash]`,
};

/** @typedef {import("esbuild").Metafile} Metafile */

/** Resolves to the files, the script that starts the page, and the others that it needs at once. */
export async function buildParts() {
  const survey = await split([]);
  const { outputFiles, metafile } = await split([keepStartWhole(survey.metafile)]);
  const outputs = Object.entries(metafile.outputs);
  const holding = (/** @type {string} */ source) =>
    outputs.filter(([, { inputs }]) => source in inputs).map(([name]) => name);

  const [start] = holding(ENTRY);
  const needed = staticClosure(metafile.outputs, [start, ...PRELOADED.flatMap(holding)]);
  // What is left of the entry only imports `start`.
  const [stub] = outputs.find(([name, { entryPoint }]) => entryPoint === ENTRY && name !== start) ?? [];
  const fallback = await bundle("site", {
    ...NAMED,
    entryPoints: ["www/src/shell/release/not-loaded.js"],
    format: "iife",
    footer: { js: `document.currentScript.id="${END_MARK}";` },
  });
  const [notLoaded] = Object.keys(fallback.metafile.outputs);
  /** @type {import("./bundle.js").Files} */
  const files = new Map();
  for (const { path, contents } of [...outputFiles, ...fallback.outputFiles]) {
    const name = relative(".", path).replaceAll("\\", "/");
    if (name !== stub) files.set(name, contents);
  }
  return { files, start, notLoaded, preloads: [...needed].filter((name) => name !== start) };
}

/** @param {import("esbuild").Plugin[]} plugins */
const split = (plugins) =>
  bundle("site", {
    entryPoints: [ENTRY],
    splitting: true,
    ...NAMED,
    // The mark is a value that a host's minifier cannot drop.
    footer: { js: `export var _end="${END_MARK}";` },
    plugins: [
      ...plugins,
      separateAssets,
      external(/^#wasm$/, "../lianliankan.js"),
      external(/\/release\/check\.js$/, "../page.js"),
    ],
  });

/**
 * esbuild makes a chunk for each set of importers, which would cut the start into dozens of files that
 * compress badly. Once every lazy module imports the entry, the whole start has the same importers.
 * @param {Metafile} survey
 * @returns {import("esbuild").Plugin}
 */
function keepStartWhole({ inputs }) {
  const start = staticClosure(inputs, [ENTRY]);
  const lazy = Object.values(inputs)
    .flatMap(({ imports }) => imports)
    .filter(({ kind, path }) => kind === "dynamic-import" && !start.has(path))
    .map(({ path }) => resolve(path));
  return {
    name: "keep the start whole",
    setup(build) {
      build.onLoad({ filter: /\.m?jsx?$/ }, async ({ path }) => {
        if (!lazy.includes(path)) return undefined;
        const contents = `${await readFile(path, "utf8")}\nimport ${JSON.stringify(resolve(ENTRY))};`;
        return { contents, loader: extname(path) === ".jsx" ? "jsx" : "js" };
      });
    },
  };
}

/**
 * The given files, and all that they import without `import()`.
 * @param {Metafile["inputs"] | Metafile["outputs"]} graph
 * @param {string[]} names
 */
function staticClosure(graph, names) {
  const found = new Set(names);
  for (const name of found) {
    for (const { kind, path, external } of graph[name].imports) {
      if (kind === "import-statement" && !external && path in graph) found.add(path);
    }
  }
  return found;
}
