// What every form of the game asks of esbuild.
import { readFile } from "node:fs/promises";
import { extname, resolve } from "node:path";
import * as esbuild from "esbuild";
import { END_MARK } from "../src/shell/release/marks.js";

/** @typedef {Map<string, string | Uint8Array>} Files Contents by name. */
/** @typedef {"site" | "embed" | "file" | "scorm" | "npm"} Form */

/** Where xtask leaves the WebAssembly modules and their bindings. package.json's `imports` point here. */
export const STAGE = "target/stage";

/** @type {Record<string, string>} */
const ASSET_TYPES = {
  ".bin": "application/octet-stream",
  ".png": "image/png",
  ".svg": "image/svg+xml",
  ".wasm": "application/wasm",
};

export const ASSET = new RegExp(`\\.(${Object.keys(ASSET_TYPES).join("|").replaceAll(".", "")})$`);

/** Files that are imported as they stand, as text. */
export const TEXT_ENDINGS = [".c", ".cpp", ".html", ".java", ".py", ".txt", ".xml"];

export const JSX = /** @type {const} */ ({ jsx: "automatic", jsxImportSource: "preact" });

/** @satisfies {esbuild.CommonOptions} */
const OUTPUT = {
  minify: true,
  charset: "utf8",
  target: ["safari14.1", "chrome80", "firefox78"],
  logLevel: "warning",
};

/** @param {string} path */
export async function styleSheet(path) {
  const { code } = await esbuild.transform(await readFile(path), {
    ...OUTPUT,
    loader: "css",
    sourcefile: path,
  });
  return code.trimEnd();
}

/** @param {string} path */
export const dataUrl = async (path) =>
  `data:${ASSET_TYPES[extname(path)]};base64,${await readFile(path, "base64")}`;

/** @type {esbuild.Plugin} */
const stylesAsText = {
  name: "styles as text",
  setup(build) {
    build.onLoad({ filter: /\.css$/ }, async ({ path }) => ({
      contents: await styleSheet(path),
      loader: "text",
    }));
  },
};

/** An asset is imported as a URL that holds it. @type {esbuild.Plugin} */
export const inlineAssets = {
  name: "inline assets",
  setup(build) {
    build.onLoad({ filter: ASSET }, async ({ path }) => ({ contents: await dataUrl(path), loader: "text" }));
  },
};

/** @param {string} path */
const exportingUrl = (path) => `import name from ${JSON.stringify(path)} with { as: "file" };
  export default /* @__PURE__ */ (() => new URL(name, import.meta.url).href)();`;

/** An asset is imported as the absolute URL of a file of its own. @type {esbuild.Plugin} */
export const separateAssets = {
  name: "separate assets",
  setup(build) {
    build.onLoad({ filter: ASSET }, async ({ path, with: attributes }) => {
      if (attributes.as === "file") return { contents: await readFile(path), loader: "file" };
      return { contents: exportingUrl(path) };
    });
  },
};

/**
 * A worker needs a whole script of its own. On the site that is a file, which a strict content security
 * policy allows, and elsewhere it is text.
 * @param {Form} form
 * @returns {esbuild.Plugin}
 */
const solverWorker = (form) => ({
  name: "solver worker",
  setup(build) {
    const namespace = "worker";
    build.onResolve({ filter: /^#solver-worker$/ }, () => ({ path: "solver-worker.js", namespace }));
    build.onLoad({ filter: /./, namespace }, async ({ with: attributes }) => {
      if (form === "site" && attributes.as !== "file") return { contents: exportingUrl("#solver-worker") };
      const script = await classicScript(form, "www/src/engine/solver-worker.js");
      return { contents: `${script}self._end="${END_MARK}";`, loader: form === "site" ? "file" : "text" };
    });
  },
});

/**
 * Leaves a module out of the bundle, to be imported from another address.
 * @param {RegExp} filter What the sources call it.
 * @param {string} path
 * @returns {esbuild.Plugin}
 */
export const external = (filter, path) => ({
  name: `external ${path}`,
  setup: (build) => build.onResolve({ filter }, () => ({ path, external: true })),
});

/**
 * Bundles in memory. A warning fails the build.
 * @param {Form} form
 * @param {esbuild.BuildOptions} options
 */
export async function bundle(form, { plugins = [], define, ...options }) {
  const { warnings, outputFiles, metafile } = await esbuild.build({
    ...OUTPUT,
    ...JSX,
    bundle: true,
    format: "esm",
    absWorkingDir: resolve(),
    outdir: ".",
    loader: Object.fromEntries(TEXT_ENDINGS.map((ending) => [ending, "text"])),
    legalComments: "none",
    define: { FORM: JSON.stringify(form), ...define },
    plugins: [...plugins, stylesAsText, solverWorker(form)],
    ...options,
    write: false,
    metafile: true,
  });
  if (warnings.length > 0 || !outputFiles || !metafile) throw new Error("esbuild gave a warning");
  return { outputFiles, metafile };
}

/**
 * One script, with everything that it may ever load inside it.
 * @param {Form} form
 * @param {esbuild.BuildOptions} options
 */
export async function oneScript(form, { plugins = [], ...options }) {
  const { outputFiles } = await bundle(form, { ...options, plugins: [...plugins, inlineAssets] });
  return outputFiles[0].text;
}

/**
 * The same as a classic script. It is pure ASCII, so it reads the same in a host page of any encoding.
 * @param {Form} form
 * @param {string} entry
 * @param {Record<string, string>} [define]
 */
export async function classicScript(form, entry, define) {
  const script = await oneScript(form, {
    entryPoints: [entry],
    format: "iife",
    charset: "ascii",
    define: { "import.meta.url": "location.href", ...define },
  });
  // esbuild leaves regular expressions as they are written.
  return script.replace(/[\x80-\uffff]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`);
}
