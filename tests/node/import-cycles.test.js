// The scripts import one way, `import()` included. xtask/tests/import_cycles.rs checks the crate.
import assert from "node:assert/strict";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { build } from "esbuild";
import { writeFolder } from "../../www/build/folders.js";
import { ROOT } from "../browser/support/server.js";

/** A cycle among the scripts in a folder, as "a -> b -> a". */
async function cycleIn(folder) {
  const scriptsOnly = ({ onResolve }) =>
    onResolve({ filter: /./ }, ({ path }) => (/^\..*\.jsx?$/.test(path) ? undefined : { external: true }));
  const { metafile } = await build({
    absWorkingDir: folder,
    entryPoints: ["./**/*.js", "./**/*.jsx"],
    plugins: [{ name: "scripts only", setup: scriptsOnly }],
    bundle: true,
    splitting: true,
    format: "esm",
    outdir: "unwritten",
    entryNames: "[hash]",
    write: false,
    metafile: true,
    logLevel: "silent",
  });
  const seen = new Set();
  const follow = (trail, next) => {
    if (trail.includes(next)) return [...trail.slice(trail.indexOf(next)), next].join(" -> ");
    if (seen.has(next)) return undefined;
    seen.add(next);
    return metafile.inputs[next]?.imports.map(({ path }) => follow([...trail, next], path)).find(Boolean);
  };
  return Object.keys(metafile.inputs)
    .sort()
    .map((script) => follow([], script))
    .find(Boolean);
}

for (const folder of ["www/src", "www/build"]) {
  test(`${folder} has no import cycle`, async () => {
    assert.equal(await cycleIn(join(ROOT, folder)), undefined);
  });
}

test("a cycle is found however it is written", async (t) => {
  const folder = mkdtempSync(join(tmpdir(), "lianliankan-"));
  t.after(() => rmSync(folder, { recursive: true }));
  const cycleWith = async (last) => {
    const files = { "a.js": 'import "./x/b.jsx"; export const a = 1;', "x/b.jsx": last };
    await writeFolder(folder, new Map(Object.entries(files)));
    return cycleIn(folder);
  };
  for (const last of ['import { a } from "../a.js"; a;', 'export * from "../a.js";', 'import("../a.js");']) {
    assert.equal(await cycleWith(last), "a.js -> x/b.jsx -> a.js", last);
  }
  assert.equal(await cycleWith('/** @type {import("../a.js")} */ export let b;'), undefined);
});
