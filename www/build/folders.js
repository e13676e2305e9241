import { mkdir, readdir, readFile, rm, writeFile } from "node:fs/promises";
import { dirname, join, relative } from "node:path";

/** @typedef {import("./bundle.js").Files} Files */

/**
 * The files under a folder, sorted, with forward slashes. Hidden ones are left out.
 * @param {string} folder
 */
async function namesIn(folder) {
  return (await readdir(folder, { recursive: true, withFileTypes: true }))
    .filter((entry) => entry.isFile())
    .map((entry) => relative(folder, join(entry.parentPath, entry.name)).replaceAll("\\", "/"))
    .filter((name) => !/(^|\/)\./.test(name))
    .sort();
}

/** @param {string} folder */
export async function readFolder(folder) {
  /** @type {Files} */
  const files = new Map();
  for (const name of await namesIn(folder)) files.set(name, await readFile(join(folder, name)));
  return files;
}

/**
 * Leaves a folder with exactly these files.
 * @param {string} folder
 * @param {Files} files
 */
export async function writeFolder(folder, files) {
  for (const [name, contents] of files) {
    await mkdir(dirname(join(folder, name)), { recursive: true });
    await writeFile(join(folder, name), contents);
  }
  for (const name of await namesIn(folder)) if (!files.has(name)) await rm(join(folder, name));
}
