import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { pack } from "../../www/build/pack.js";
import { packReader, unpack } from "../../www/src/engine/unpack.js";

const read = (name) => readFileSync(new URL(`../../dist/${name}`, import.meta.url));

test("the module's script imports nothing", () => {
  assert.doesNotMatch(read("lianliankan.js").toString(), /\bimport\s*[{*("]|\bfrom\s*"/);
});

test("the published types name nothing internal", () => {
  const types = read("lianliankan.d.ts").toString();
  assert.match(types, /export function new_game/);
  assert.doesNotMatch(types, /\b(Internal[A-Z]|internal_)/);
});

test("packed bytes of any length come back whole, from text that is safe in a script", () => {
  const module = read("lianliankan_bg.wasm");
  for (const length of [0, 1, 2, 3, 4, 5, 50_000]) {
    const packed = pack(module.subarray(0, length));
    assert.doesNotMatch(packed, /[<"`\\$]/);
    assert.ok(module.subarray(0, length).equals(unpack(packed)), `${length} bytes`);
  }
});

test("each file of a pack comes back whole, in any order, and a missing one is named", () => {
  const files = {
    small: Buffer.from("abc"),
    large: Buffer.alloc(1_200_000, "lianliankan"),
    last: Buffer.from("z"),
  };
  const sizes = Object.fromEntries(Object.entries(files).map(([name, bytes]) => [name, bytes.length]));
  const readPacked = packReader([{ sizes, text: pack(Buffer.concat(Object.values(files))) }]);
  for (const name of ["small", "last", "large", "small"])
    assert.ok(files[name].equals(readPacked(name)), name);
  assert.throws(() => readPacked("lab_bg.wasm"), /without lab_bg/);
});
