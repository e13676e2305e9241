// www/index.html, filled in for the site and for the single file.
import { readFile } from "node:fs/promises";
import { classicScript } from "./bundle.js";
import { styleSheet } from "./imports.js";

/** @param {{head: string[], body: string[]}} tags */
async function fill(tags) {
  const template = await readFile("www/index.html", "utf8");
  return template.replace(/<!-- (head|body) -->/g, (_, /** @type {"head" | "body"} */ slot) =>
    tags[slot].join("\n    "),
  );
}

/**
 * @param {{start: string, notLoaded: string, preloads: string[]}} parts
 * @param {string} mark
 */
export const sitePage = ({ start, notLoaded, preloads }, mark) =>
  fill({
    head: [
      '<link rel="icon" href="icon.svg" type="image/svg+xml">',
      '<link rel="apple-touch-icon" href="apple-touch-icon.png">',
      '<link rel="manifest" href="manifest.webmanifest">',
      '<link rel="stylesheet" href="page.css">',
      `<script defer src="${notLoaded}"></script>`,
      '<script type="module" src="page.js" id="check"></script>',
      `<script type="module" src="${start}" id="start"></script>`,
      ...["lianliankan.js", ...preloads].map((name) => `<link rel="modulepreload" href="${name}">`),
    ],
    body: [`<data id="release" value="${mark}" hidden></data>`],
  });

/** @param {string} licences */
export async function singleFile(licences) {
  const script = await classicScript("file", "www/src/shell/entries/single-file.js");
  return fill({
    head: [
      `<link rel="icon" href="data:image/svg+xml;base64,${await readFile("www/public/icon.svg", "base64")}">`,
      `<style id="page">${await styleSheet("www/page.css")}</style>`,
    ],
    body: [
      `<script type="text/plain" id="licences">\n${licences}</script>`,
      `<script id="game">${script.replace(/<(?=!--|\/script)/gi, "\\x3C")}</script>`,
      '<script id="started">document.getElementById("loading")?.remove()</script>',
    ],
  });
}
