// NOTICE.txt: the credits in www/NOTICE.txt, then every library that ships, with its copyright lines.
import { readdir, readFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { STAGE } from "./bundle.js";

/** Heads a script that may travel without NOTICE.txt. */
export const CREDIT =
  "/*! Lianliankan, (c) The Lianliankan authors, MIT licence. Includes Preact, (c) Jason Miller, MIT licence. " +
  "Pictures: Twemoji, (c) Twitter, Inc. and other contributors, https://creativecommons.org/licenses/by/4.0/ " +
  "Other credits: NOTICE.txt */\n";

/** @typedef {{name: string, version: string, licence: string, authors: string[], folder: string}} Library */

const readJson = async (/** @type {string} */ path) => JSON.parse(await readFile(path, "utf8"));

/** @returns {Promise<Map<string, string>>} */
export async function licenceFiles() {
  const sections = [
    await readFile("www/NOTICE.txt", "utf8"),
    "The scripts include these libraries:\n",
    ...(await Promise.all((await npmLibraries()).map(credit))),
    "The WebAssembly modules include parts of the Rust standard library (MIT OR Apache-2.0, copyright The Rust\n" +
      "Project Contributors) and of these crates:\n",
    ...(await Promise.all((await crates()).map(credit))),
  ];
  return new Map([
    ["LICENSE.txt", await readFile("LICENSE", "utf8")],
    ["NOTICE.txt", sections.join("\n")],
  ]);
}

/**
 * package.json's `dependencies`, and theirs.
 * @returns {Promise<Library[]>}
 */
async function npmLibraries() {
  const { packages } = await readJson("package-lock.json");
  const folders = Object.keys(packages).filter((folder) => folder && !packages[folder].dev);
  return Promise.all(folders.map(npmLibrary));
}

/**
 * @param {string} folder
 * @returns {Promise<Library>}
 */
async function npmLibrary(folder) {
  const { name, version, license, author } = await readJson(join(folder, "package.json"));
  return { name, version, licence: license, authors: author ? [author.name ?? author] : [], folder };
}

/**
 * The project's licence, and the whole licence of each library in a bundle, since not all are under the same one.
 * @param {string[]} sources The paths of the bundle's files.
 */
export async function bundledCredits(sources) {
  const folderOf = (/** @type {string} */ path) =>
    /^.*\/node_modules\/(@[^/]+\/)?[^/]+/.exec(path.replaceAll("\\", "/"))?.[0] ?? [];
  const libraries = await Promise.all([...new Set(sources.flatMap(folderOf))].sort().map(npmLibrary));
  const sections = libraries.map(async (library) => [
    await credit(library),
    ...(await licenceTexts(library.folder)),
  ]);
  const site =
    "The site inside has its own credits, in its NOTICE.txt. The server includes these libraries:\n";
  return [await readFile("LICENSE", "utf8"), site, ...(await Promise.all(sections)).flat()].join("\n");
}

/**
 * The crates that xtask found in any module, with what `cargo metadata` knows of them.
 * @returns {Promise<Library[]>}
 */
async function crates() {
  const linked = (await readFile(`${STAGE}/crates.txt`, "utf8")).split(/\r?\n/);
  /** @type {{packages: {name: string, version: string, license: string, authors: string[], manifest_path: string}[]}} */
  const { packages } = await readJson(`${STAGE}/crates.json`);
  // This repository's own crates are listed with their paths, and so do not match.
  return packages
    .filter(({ name, version }) => linked.includes(`${name} v${version}`))
    .map((found) => ({ ...found, licence: found.license, folder: dirname(found.manifest_path) }));
}

/** @param {string} folder */
async function licenceTexts(folder) {
  const files = (await readdir(folder, { withFileTypes: true })).filter(
    (file) => file.isFile() && /^(licen[cs]e|copying|copyright)/i.test(file.name),
  );
  return Promise.all(files.map((file) => readFile(join(folder, file.name), "utf8")));
}

/** @param {Library} library */
async function credit({ name, version, licence, authors, folder }) {
  const texts = await licenceTexts(folder);
  return [`${name} ${version}, ${licence}`, ...copyrightLines(texts, name, authors)]
    .join("\n  ")
    .concat("\n");
}

/**
 * The notices in a library's licence files. Some name no holder, and then its authors stand in.
 * @param {string[]} texts
 * @param {string} name
 * @param {string[]} authors
 */
export function copyrightLines(texts, name, authors) {
  const lines = texts
    .flatMap((text) => text.split("\n"))
    .map((line) => line.trim())
    // The Apache licence has the word in its prose, and ends with a form to fill in.
    .filter((line) => /^(Copyright|COPYRIGHT \(|©)/.test(line) && !/[[{]yyyy/.test(line));
  if (lines.length > 0) return [...new Set(lines)];
  const holders = authors.map((author) => author.replace(/\s*<.*/, "")).join(", ");
  return [`Copyright ${holders || `the authors of ${name}`}`];
}
