// A static file server on a free loopback port.
import { readFileSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join, sep } from "node:path";
import { fileURLToPath } from "node:url";
import { unzipSync } from "fflate";

export const ROOT = fileURLToPath(new URL("../../..", import.meta.url));
export const DIST = join(ROOT, "dist");

/** The files of an earlier release, by name. */
export const keptSite = (version) =>
  new Map(Object.entries(unzipSync(readFileSync(join(ROOT, `tests/fixtures/releases/site-${version}.zip`)))));

const TYPES = {
  ".css": "text/css",
  ".html": "text/html",
  ".js": "text/javascript",
  ".json": "application/json",
  ".png": "image/png",
  ".svg": "image/svg+xml",
  ".txt": "text/plain; charset=utf-8",
  ".wasm": "application/wasm",
  ".webmanifest": "application/manifest+json",
};

const MOUNTS = {
  "/": DIST,
  "/sub/path/": DIST,
  "/pages/": join(ROOT, "tests/browser/pages"),
  "/fixtures/": join(ROOT, "tests/fixtures"),
};

/**
 * `mounts` maps URL prefixes to folders, unless `files` maps names to contents. `headers` go on every response.
 * `intercept(request, response)` may answer a request itself, and then returns true.
 * Resolves to `{url, close}`; `url` ends with a slash.
 */
export async function startServer({ mounts = MOUNTS, files, headers = {}, intercept } = {}) {
  const server = createServer(async (request, response) => {
    for (const [name, value] of Object.entries(headers)) response.setHeader(name, value);
    if (await intercept?.(request, response)) return;
    try {
      const path = decodeURIComponent(request.url.split("?")[0]).replace(/\/$/, "/index.html");
      const body = files ? files.get(path.slice(1)) : await readFile(locate(mounts, path));
      if (body === undefined) throw new Error("no such file");
      response.writeHead(200, { "Content-Type": TYPES[extname(path)] ?? "application/octet-stream" });
      response.end(body);
    } catch {
      response.writeHead(404, { "Cache-Control": "no-store" }).end("Not found");
    }
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  return {
    url: `http://127.0.0.1:${server.address().port}/`,
    close: () =>
      new Promise((resolve) => {
        server.close(() => resolve());
        server.closeAllConnections();
      }),
  };
}

function locate(mounts, path) {
  const [prefix] = Object.keys(mounts)
    .filter((candidate) => path.startsWith(candidate))
    .sort((a, b) => b.length - a.length);
  const file = join(mounts[prefix], path.slice(prefix.length));
  if (!file.startsWith(join(mounts[prefix], sep))) throw new Error("outside the folder");
  return file;
}
