// What a script gets when it imports a file that is not a script.
import { readFile } from "node:fs/promises";
import { extname } from "node:path";
import { deflateRawSync } from "node:zlib";
import { transform } from "lightningcss";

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
 * Bytes as text that a script or a page can carry. engine/unpack.js reverses it.
 * @param {string | Uint8Array} contents
 */
export const pack = (contents) => deflateRawSync(contents, { level: 9 }).toString("base64");

/**
 * The source of a module that holds a file, or `undefined` for a script or JSON.
 * @param {string} path
 */
export async function asModule(path) {
  const exporting = (/** @type {string} */ text) => `export default ${JSON.stringify(text)};`;
  if (ASSET.test(path)) return exporting(pack(await readFile(path)));
  if (extname(path) === ".css") return exporting(await styleSheet(path));
  if (TEXT_ENDINGS.includes(extname(path))) return exporting(await readFile(path, "utf8"));
  return undefined;
}
