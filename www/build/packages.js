// The packaged forms, made from the site.
import { zipSync } from "fflate";
import { MODULE } from "../src/shell/release/marks.js";
import { readFolder } from "./folders.js";
import { laptopScript } from "./laptop.js";
import { wholeScript } from "./packed-assets.js";
import { elementFiles } from "./parts.js";

/** @typedef {import("./bundle.js").Files} Files */

/**
 * All but the npm tarball, which npm itself packs.
 * @param {Files} site
 * @returns {Promise<Files>}
 */
export async function downloads(site) {
  const siteZip = zip(site);
  return new Map([
    ["lianliankan-site.zip", siteZip],
    ["lianliankan-live.cjs", await laptopScript(siteZip)],
    ["lianliankan-scorm.zip", zip(await scormFiles(site))],
    ...[...site].filter(([name]) => name === "lianliankan.html"),
  ]);
}

/**
 * With a fixed date, so that the same files give the same zip.
 * @param {Files} files
 */
const zip = (files) =>
  zipSync(Object.fromEntries(Array.from(files, ([name, contents]) => [name, Buffer.from(contents)])), {
    mtime: "2000-01-01T00:00",
  });

/** @param {Files} site */
async function scormFiles(site) {
  const files = await gather("scorm", site, []);
  return files.set("scorm.js", await wholeScript("scorm"));
}

/** @param {Files} site */
export async function npmFiles(site) {
  const files = await gather("npm", site, ["lianliankan.js", MODULE, "lianliankan.d.ts", "embed.js"]);
  return new Map([...files, ...(await elementFiles("npm"))]);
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
