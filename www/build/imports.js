// What a script gets when it imports a file that is not a script.
import { readFile } from "node:fs/promises";
import { extname } from "node:path";
import { deflateRawSync } from "node:zlib";
import { transform } from "lightningcss";
import { LETTERS } from "../src/engine/unpack.js";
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
 * Bytes as text that a script or a page can carry. engine/unpack.js reverses it.
 * @param {string | Uint8Array} contents
 */
export function pack(contents) {
  const deflated = deflateRawSync(contents, { level: 9 });
  const words = Buffer.concat([deflated], 4 * Math.ceil(deflated.length / 4));
  const text = Buffer.alloc((words.length / 4) * 5);
  for (let at = 0; at < words.length / 4; at++) {
    let word = words.readUInt32BE(4 * at);
    for (let digit = 4; digit >= 0; digit--, word = Math.floor(word / 85))
      text[5 * at + digit] = LETTERS.charCodeAt(word % 85);
  }
  return String(text);
}

/**
 * The source of a module that holds a file, or `undefined` for a script or plain JSON.
 * @param {string} path
 */
export async function asModule(path) {
  const exporting = (/** @type {string} */ text) => `export default ${JSON.stringify(text)};`;
  if (ASSET.test(path)) return exporting(pack(await readFile(path)));
  if (CATALOGUE.exec(path)?.[2] === "first") return firstModule(path);
  if (extname(path) === ".css") return exporting(await styleSheet(path));
  if (TEXT_ENDINGS.includes(extname(path))) return exporting(await readFile(path, "utf8"));
  return undefined;
}
