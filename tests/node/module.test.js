import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";

const read = (name) => readFileSync(new URL(`../../dist/${name}`, import.meta.url));

test("the module's script imports nothing", () => {
  assert.doesNotMatch(read("lianliankan.js").toString(), /\bimport\s*[{*("]|\bfrom\s*"/);
});

test("the published types name nothing internal", () => {
  const types = read("lianliankan.d.ts").toString();
  assert.match(types, /export function new_game/);
  assert.doesNotMatch(types, /\b(Internal[A-Z]|internal_)/);
});
