import assert from "node:assert/strict";
import { test } from "node:test";
import { trimSave } from "../../www/src/engine/engine.js";
import { formatOptions, readOptions } from "../../www/src/engine/options.js";
import "./game.js";

globalThis.location = new URL("https://example.org/game/index.html?old#older");
const { linkTo, parametersOf } = await import("../../www/src/shell/links.js");

const optionsAt = (address) => {
  const parameters = parametersOf(new URL(address));
  return readOptions((name) => parameters.get(name));
};

test("any seed survives a link, and whatever a chat app adds to it", () => {
  const letters = [..."a1 ?#&=%+/.连\n\"'🀄"];
  let random = 1;
  const next = () => {
    random = (random * 48271) % 2147483647;
    return random;
  };
  for (let round = 0; round < 500; round++) {
    const seed = Array.from({ length: next() % 9 }, () => letters[next() % letters.length]).join("");
    const options = {
      kinds: 2,
      shape: [
        [0, 1],
        [1, 0],
      ],
      seed,
    };
    const link = linkTo(formatOptions(options));
    for (const address of [link, `${link}?from=timeline`, `${link}&a=1#rd`, link.replace("#", "?x=%&y#")]) {
      assert.deepEqual(optionsAt(address), options, address);
    }
  }
});

test("a shape may be JSON, lines or words", () => {
  for (const text of ["[[0,1],[1,1]]", "01 11", "0 1\n1 1\n", "0,1;1,1", "01/11"]) {
    assert.deepEqual(readOptions((name) => (name === "shape" ? text : null)).shape, [
      [0, 1],
      [1, 1],
    ]);
  }
});

test("words after a save are dropped, and a cut save is left for the reader to refuse", () => {
  assert.equal(trimSave("llk1.A-_b.0123abcdef)."), "llk1.A-_b.0123abcd");
  assert.equal(trimSave("llk1.A-_b.0123"), "llk1.A-_b.0123");
});
