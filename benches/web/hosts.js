// Hosts that serve a release gzipped, as a real one does, with two pages of a course beside it.
import { gzipSync } from "node:zlib";
import { DIST, keptSite, startServer } from "../../tests/browser/support/server.js";
import { readFolder } from "../../www/build/folders.js";

const BOARD = '<lianliankan-game rows="4" cols="6" kinds="6" seed="week 3"></lianliankan-game>';

/** Resolves to `{url, close, served}`. `served` gathers the name and size of each file asked for. */
async function host(site, script) {
  const page = (body) =>
    `<!doctype html><meta charset="utf-8"><meta name="viewport" content="width=device-width">
    <link rel="icon" href="data:,">${script}<h1>Week 3</h1>${body}`;
  const plain = [...site, ["course-board.html", page(BOARD)], ["course-text.html", page("")]];
  const files = new Map(plain.map(([name, contents]) => [name, gzipSync(contents)]));
  const served = [];
  const intercept = ({ url }, response) => {
    const name = url.slice(1).split("?")[0] || "index.html";
    if (!files.has(name)) return;
    response.setHeader("Content-Encoding", "gzip");
    served.push([name, files.get(name).length]);
  };
  return { ...(await startServer({ files, intercept })), served };
}

export const hostBuiltSite = async () =>
  host(await readFolder(DIST), '<script type="module" src="element.js"></script>');

export const hostKeptSite = () => host(keptSite("2.0"), '<script src="embed.js"></script>');
