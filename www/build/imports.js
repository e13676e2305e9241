// What a script gets when it imports a file that is not a script.
import { readFile } from "node:fs/promises";
import { extname } from "node:path";
import { transform } from "lightningcss";
import { CATALOGUE, firstModule } from "./words.js";

export const ASSET = /\.(bin|wasm)$/;

export const JSX = /** @type {const} */ ({ runtime: "automatic", importSource: "preact" });

const TEXT_ENDINGS = [".c", ".cpp", ".html", ".java", ".py", ".txt", ".xml"];

/** Lightning CSS takes a version as three bytes. */
const BROWSERS = { safari: (14 << 16) | (1 << 8), chrome: 80 << 16, firefox: 78 << 16 };

/** @param {string} filename */
export async function styleSheet(filename) {
  const { code } = transform({ filename, code: await readFile(filename), minify: true, targets: BROWSERS });
  return String(code);
}

/**
 * The source of a module that holds a file, or `undefined` for a script, an asset or plain JSON.
 * @param {string} path
 */
export async function asModule(path) {
  const exporting = (/** @type {string} */ text) => `export default ${JSON.stringify(text)};`;
  if (CATALOGUE.exec(path)?.[2] === "first") return firstModule(path);
  if (extname(path) === ".css") return exporting(await styleSheet(path));
  if (TEXT_ENDINGS.includes(extname(path))) return exporting(await readFile(path, "utf8"));
  return undefined;
}
