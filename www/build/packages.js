// The files of the SCORM zip and the npm tarball.
import { MODULE } from "../src/shell/release/marks.js";
import { classicScript, external, oneScript } from "./bundle.js";
import { readFolder } from "./folders.js";
import { CREDIT } from "./notice.js";

/** @typedef {import("./bundle.js").Files} Files */

/** @param {Files} site */
export async function scormFiles(site) {
  const files = await gather("scorm", site, []);
  return files.set("scorm.js", await classicScript("scorm", "www/src/shell/entries/scorm.js"));
}

/** @param {Files} site */
export async function npmFiles(site) {
  const files = await gather("npm", site, ["lianliankan.js", MODULE, "lianliankan.d.ts", "embed.js"]);
  const element = await oneScript("npm", {
    entryPoints: ["www/src/shell/entries/npm-element.js"],
    plugins: [external(/^#wasm$/, "./lianliankan.js")],
  });
  return files.set("element.js", CREDIT + element);
}

/**
 * A package's own files, the licences, and some files of the site.
 * @param {string} name
 * @param {Files} site
 * @param {string[]} fromSite
 * @returns {Promise<Files>}
 */
async function gather(name, site, fromSite) {
  const wanted = ["LICENSE.txt", "NOTICE.txt", ...fromSite];
  return new Map([
    ...(await readFolder(`www/packages/${name}`)),
    ...[...site].filter(([file]) => wanted.includes(file)),
  ]);
}
