// The assets of the forms that are one file.
import { readFile } from "node:fs/promises";
import { basename, dirname, extname, resolve } from "node:path";
import { bundle, CLASSIC } from "./bundle.js";
import { ASSET } from "./imports.js";
import { packOnce } from "./pack.js";
import { CATALOGUE } from "./words.js";

/** @typedef {import("rolldown").OutputAsset} Asset */

const READER = resolve("www/src/engine/packed.js");

/** Every form starts with these, so they come first in their pack. */
const FIRST = ["game_bg.wasm", "lianliankan_bg.wasm", "text_bg.wasm"];

/**
 * @param {RegExp} id Which files to pack.
 * @param {(reading: string) => string} exported What importing one gives, from the code that reads its bytes.
 * @returns {import("rolldown").Plugin}
 */
const packing = (id, exported) => ({
  name: `pack ${id}`,
  load: {
    filter: { id },
    async handler(path) {
      const bytes = await readFile(path);
      const isData = extname(path) === ".json";
      const name = CATALOGUE.test(path)
        ? `words.${basename(dirname(path))}.${basename(path)}`
        : basename(path);
      const source = isData ? JSON.stringify(JSON.parse(String(bytes))) : bytes;
      const reference = this.emitFile({ type: "asset", name, source });
      const value = exported(`readPacked(import.meta.ROLLUP_FILE_URL_${reference})`);
      const code = `import { readPacked } from ${JSON.stringify(READER)}; export default ${value};`;
      return { code, moduleType: "js", moduleSideEffects: false };
    },
  },
  resolveFileUrl: ({ fileName }) => JSON.stringify(fileName),
});

export const packedAssets = packing(ASSET, (reading) => `() => ${reading}`);

/** Pictures and words, but for those of words.js, which are scripts. */
const packedData = packing(
  /[\\/](art[\\/].*|locales[\\/][\w-]+[\\/](?!(first|common|language)\.).*)\.json$/,
  (reading) => `JSON.parse(new TextDecoder().decode(${reading}))`,
);

/** Those of one kind are alike enough to share a pack. @param {string} name */
function kindOf(name) {
  if (name.startsWith("words.")) return "words";
  return name === "encoding_bg.wasm" ? "encodings" : extname(name);
}

/**
 * @param {string} label Tells these packs from the build's others.
 * @param {Asset[]} assets
 * @returns {Promise<import("../src/engine/unpack.js").Pack[]>}
 */
export function packsOf(label, assets) {
  const rank = (/** @type {Asset} */ { fileName }) => [...FIRST, fileName].indexOf(fileName);
  const sorted = assets.toSorted((a, b) => rank(a) - rank(b) || (a.fileName < b.fileName ? -1 : 1));
  return Promise.all(
    [...new Set(sorted.map(({ fileName }) => kindOf(fileName)))].map(async (kind) => {
      const files = sorted.filter(({ fileName }) => kindOf(fileName) === kind);
      const contents = files.map(({ source }) => Buffer.from(source));
      return {
        sizes: Object.fromEntries(files.map(({ fileName }, index) => [fileName, contents[index].length])),
        text: await packOnce(`${label} ${kind}`, Buffer.concat(contents)),
      };
    }),
  );
}

/**
 * A classic script with every asset inside it.
 * @param {"embed" | "scorm"} form
 */
export async function wholeScript(form) {
  const [{ code }, ...others] = await bundle(form, {
    ...CLASSIC,
    input: `www/src/shell/entries/${form}.js`,
    plugins: [packedAssets, packedData],
    assetFileNames: "[name][extname]",
  });
  const used = others
    .filter((file) => file.type === "asset")
    .filter(({ fileName }) => code.includes(fileName));
  return `{const PACKS=${JSON.stringify(await packsOf("script", used))};${code}}`;
}
