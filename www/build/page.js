// www/index.html, filled in for the site and for the single file.
import { readFile } from "node:fs/promises";

/** @param {{head: string[], body: string[]}} tags */
export async function fillPage(tags) {
  const template = await readFile("www/index.html", "utf8");
  return template.replace(/<!-- (head|body) -->/g, (_, /** @type {"head" | "body"} */ slot) =>
    tags[slot].join("\n    "),
  );
}

/**
 * @param {{start: string, notLoaded: string, preloads: string[], module: string}} parts
 * @param {string} mark
 */
export const sitePage = ({ start, notLoaded, preloads, module }, mark) =>
  fillPage({
    head: [
      '<link rel="icon" href="icon.svg" type="image/svg+xml">',
      '<link rel="apple-touch-icon" href="apple-touch-icon.png">',
      '<link rel="manifest" href="manifest.webmanifest">',
      `<link rel="preload" as="fetch" crossorigin href="${module}">`,
      '<link rel="stylesheet" href="page.css">',
      `<script defer src="${notLoaded}"></script>`,
      '<script type="module" src="page.js" id="check"></script>',
      `<script type="module" src="${start}" id="start"></script>`,
      ...preloads.map((name) => `<link rel="modulepreload" href="${name}">`),
    ],
    body: [`<data id="release" value="${mark}" hidden></data>`],
  });
