// Lets Node import what the page imports: views, style sheets, JSON and assets. register.js installs it.
import { readFile } from "node:fs/promises";
import { extname } from "node:path";
import { fileURLToPath } from "node:url";
import { transform } from "esbuild";
import { ASSET, dataUrl, JSX, styleSheet, TEXT_ENDINGS } from "./bundle.js";

/** @type {import("node:module").LoadHook} */
export async function load(url, context, next) {
  const source =
    url.startsWith("file:") && !context.importAttributes.type && (await compile(fileURLToPath(url)));
  return source ? { format: "module", source, shortCircuit: true } : next(url, context);
}

const exporting = (/** @type {string} */ text) => `export default ${JSON.stringify(text)};`;

/** @param {string} path */
async function compile(path) {
  const ending = extname(path);
  if (ASSET.test(path)) return exporting(await dataUrl(path));
  if (ending === ".css") return exporting(await styleSheet(path));
  if (TEXT_ENDINGS.includes(ending)) return exporting(await readFile(path, "utf8"));
  if (ending !== ".jsx" && ending !== ".json") return undefined;
  const loader = ending === ".jsx" ? "jsx" : "json";
  return (await transform(await readFile(path), { ...JSX, loader, format: "esm", sourcefile: path })).code;
}
