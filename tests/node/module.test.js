import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { packLayers } from "../../www/build/pack.js";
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
  for (const kind of ["js", "wasm", "encodings"])
    for (const length of [0, 1, 2, 3, 4, 5, 50_000]) {
      const [packed] = packLayers([module.subarray(0, length)], kind);
      assert.doesNotMatch(packed, /[<"`\\$]/);
      assert.ok(module.subarray(0, length).equals(unpack(packed, length)), `${length} bytes of ${kind}`);
    }
});

test("each file of a pack comes back whole, in any order, and a missing one is named", () => {
  const files = {
    small: Buffer.from("abc"),
    large: Buffer.alloc(1_200_000, "lianliankan"),
    last: Buffer.from("z"),
  };
  const sizes = Object.fromEntries(Object.entries(files).map(([name, bytes]) => [name, bytes.length]));
  const readPacked = packReader([{ sizes, text: packLayers(Object.values(files)).join("") }]);
  for (const name of ["small", "last", "large", "small"])
    assert.ok(files[name].equals(readPacked(name)), name);
  assert.throws(() => readPacked("lab_bg.wasm"), /without lab_bg/);
});

test("a pack's first slices give its first layers, and its later ones are small for what they repeat", () => {
  const module = read("lianliankan_bg.wasm");
  const layers = [module.subarray(0, 60_000), module.subarray(60_000, 120_000), module.subarray(0, 60_000)];
  const slices = packLayers(layers);
  for (const count of [1, 2, 3]) {
    const wanted = Buffer.concat(layers.slice(0, count));
    assert.ok(wanted.equals(unpack(slices.slice(0, count).join(""), wanted.length)), `${count} layers`);
  }
  assert.ok(slices[1].length > 10_000 && slices[2].length < 1000);
});
