// What every form of the game asks of Rolldown.
import { readFile } from "node:fs/promises";
import { basename } from "node:path";
import { build } from "rolldown";
import { dynamicImportVarsPlugin, importGlobPlugin } from "rolldown/experimental";
import { END_MARK } from "../src/shell/release/marks.js";
import { ASSET, asModule, JSX } from "./imports.js";

/** @typedef {Map<string, string | Uint8Array>} Files Contents by name. */
/** @typedef {typeof FORM} Form */
/** @typedef {import("rolldown").Plugin} Plugin */
/** @typedef {import("rolldown").OutputChunk | import("rolldown").OutputAsset} Built */
/**
 * @typedef {{input: string, plugins?: Plugin[], define?: Record<string, string>}
 *   & Omit<import("rolldown").OutputOptions, "plugins">} Job
 */

/** Where xtask leaves the WebAssembly modules and their bindings. package.json's `imports` point here. */
export const STAGE = "target/stage";

/** @type {Plugin} */
const otherFiles = {
  name: "files that are not scripts",
  async load(path) {
    const code = await asModule(path);
    return code && { code, moduleType: "js" };
  },
};

/**
 * The source of a module that gives the URL of an emitted file.
 * @param {string} reference
 */
const exportingUrl = (reference) => `export default import.meta.ROLLUP_FILE_URL_${reference};`;

/** An asset is imported as the URL of a file of its own, and not as its packed bytes. @type {Plugin} */
export const separateAssets = {
  name: "separate assets",
  load: {
    filter: { id: ASSET },
    async handler(path) {
      const reference = this.emitFile({ type: "asset", name: basename(path), source: await readFile(path) });
      return { code: exportingUrl(reference), moduleType: "js", moduleSideEffects: false };
    },
  },
};

/**
 * A worker needs a whole script of its own. On the site that is a file, which a strict content security
 * policy allows, and elsewhere it is text.
 * @param {Form} form
 * @returns {Plugin}
 */
const workers = (form) => ({
  name: "workers",
  resolveId: { filter: { id: /^#worker\// }, handler: (id) => `\0${id}` },
  load: {
    filter: { id: /^\0#worker\// },
    async handler(id) {
      const name = `${basename(id)}-worker.js`;
      const script = await classicScript(form, `www/src/engine/${name}`);
      if (form !== "site") return `export default ${JSON.stringify(script)};`;
      return exportingUrl(
        this.emitFile({ type: "asset", name, source: `${script}self._end="${END_MARK}";` }),
      );
    },
  },
});

/**
 * Leaves a module out of the bundle, to be imported from another address.
 * @param {RegExp} id What the sources call it.
 * @param {string} address
 * @returns {Plugin}
 */
export const external = (id, address) => ({
  name: `external ${address}`,
  resolveId: { filter: { id }, handler: () => ({ id: address, external: "absolute" }) },
});

/**
 * Bundles in memory, and resolves to the chunks and assets, the entry first. A warning fails the build.
 * @param {Form} form
 * @param {Job} job
 */
export async function bundle(form, { input, plugins = [], define, ...output }) {
  const built = await build({
    input,
    plugins: [...plugins, workers(form), otherFiles, dynamicImportVarsPlugin(), importGlobPlugin()],
    transform: {
      // The newest syntax that Safari 15.4, Chrome 87 and Firefox 85 all have.
      target: "es2021",
      // Fields become plain assignments, which need no helper.
      assumptions: { setPublicClassFields: true },
      jsx: JSX,
      define: { FORM: JSON.stringify(form), ...define },
    },
    platform: "browser",
    tsconfig: false,
    preserveEntrySignatures: "allow-extension",
    checks: { pluginTimings: false, ineffectiveDynamicImport: false },
    onLog: (level, log, report) => report(level === "warn" ? "error" : level, log),
    write: false,
    output: { minify: true, comments: false, hashCharacters: "base36", ...output },
  });
  return built.output;
}

/**
 * One script, with everything that it may ever load inside it.
 * @param {Form} form
 * @param {Job} job
 */
export const oneScript = async (form, job) => (await bundle(form, { ...job, codeSplitting: false }))[0].code;

/**
 * A classic script is pure ASCII, so it reads the same in a host page of any encoding.
 * @satisfies {Partial<Job>}
 */
export const CLASSIC = /** @type {const} */ ({
  format: "iife",
  strict: true,
  charset: "ascii",
  codeSplitting: false,
  define: { "import.meta.url": "location.href" },
});

/**
 * @param {Form} form
 * @param {string} input
 * @param {Record<string, string>} [define]
 */
export const classicScript = (form, input, define) =>
  oneScript(form, { ...CLASSIC, input, define: { ...CLASSIC.define, ...define } });

/**
 * Whether any of a file's sources has such a path, with forward slashes.
 * @param {Built} file
 * @param {RegExp} pattern
 */
export function isMadeOf(file, pattern) {
  const sources = file.type === "chunk" ? file.moduleIds : file.names;
  return sources.some((path) => pattern.test(path.replaceAll("\\", "/")));
}

/**
 * Whether a script has a file's name, and not merely a longer one that ends the same.
 * @param {string} code
 * @param {Built} file
 */
export const names = (code, file) =>
  code
    .split(basename(file.fileName))
    .slice(0, -1)
    .some((before) => /["'`/]/.test(before.slice(-1)));

/**
 * The given files with all that they import, and such of what they load on demand as `isTaken` allows.
 * @param {Built[]} output
 * @param {Built[]} files
 * @param {(file: Built) => boolean} isTaken
 */
export function withNeeds(output, files, isTaken = () => false) {
  const found = new Set(files);
  for (const user of found) {
    if (user.type !== "chunk") continue;
    for (const file of output) {
      if (user.imports.includes(file.fileName) || (isTaken(file) && names(user.code, file))) found.add(file);
    }
  }
  return found;
}
