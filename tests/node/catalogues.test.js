// A view that takes words from a catalogue which nobody loaded would show a failure in their place.
import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import { SCREENS } from "../../www/src/shell/app/screens.js";

const SOURCE = fileURLToPath(new URL("../../www/src", import.meta.url));
const codeIn = (path) => readFileSync(path, "utf8").replace(/\/\*\*.*?\*\//gs, "");
const found = (text, pattern) => Array.from(text.matchAll(pattern), (match) => match[1]);

/** The catalogues that a script names, or any script that it imports at once. */
function cataloguesOf(path) {
  const scripts = new Set([path]);
  for (const script of scripts)
    for (const name of found(codeIn(script), /from "(\.[^"]+\.jsx?)"/g))
      scripts.add(join(dirname(script), name));
  return new Set([...scripts].flatMap((script) => found(codeIn(script), /\.from\("([\w-]+)"\)/g)));
}

/** `load` is the source of the function that imports a view. */
function undeclared(folder, load, declared) {
  const [view] = found(load, /import\("(.+?)"\)/g);
  return [...cataloguesOf(join(folder, view))]
    .filter((name) => !["first", "common"].includes(name) && !declared.includes(name))
    .map((name) => `${view}: ${name}`);
}

test("each screen declares every catalogue that it uses", () => {
  const folder = join(SOURCE, "shell/app");
  assert.deepEqual(
    Object.values(SCREENS).flatMap(({ load, words = [] }) => undeclared(folder, String(load), words)),
    [],
  );
});

test("each lazy view declares every catalogue that it uses", () => {
  const scripts = readdirSync(SOURCE, { recursive: true }).filter((name) => /\.jsx?$/.test(name));
  const views = scripts.flatMap((name) => {
    const path = join(SOURCE, name);
    const calls = codeIn(path).matchAll(/\blazy\(\s*(\(\) =>.*?import\(".+?"\)\)?)(?:,\s*\[(.*?)\])?/gs);
    return Array.from(calls, ([, load, list = ""]) => [dirname(path), load, found(list, /"(.+?)"/g)]);
  });
  assert.ok(views.length > 0);
  assert.deepEqual(
    views.flatMap((view) => undeclared(...view)),
    [],
  );
});
