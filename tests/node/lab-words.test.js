import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { en } from "../../www/src/lab/words/en.js";
import { zh } from "../../www/src/lab/words/zh.js";

const slots = (sentence) => [...new Set(sentence.match(/\{\d\}/g))].sort();

test("the lab's two languages have the same phrases, with the same slots", () => {
  assert.deepEqual(Object.keys(zh), Object.keys(en));
  for (const phrase of Object.keys(en)) {
    assert.deepEqual(slots(zh[phrase]), slots(en[phrase]), phrase);
    if (/[a-z]{2}/.test(en[phrase])) assert.match(zh[phrase], /[一-鿿]/, phrase);
  }
});

test("every step, fault and notice that the module names has words", () => {
  for (const [file, pattern, prefixes] of [
    ["lab/trace.rs", /=> "(\w+)"/g, ["say", "code"]],
    ["lab/answers.rs", /=> "(\w+)"/g, ["fault"]],
    ["web/lab.rs", /Notice::.* => \("(\w+)"/g, ["notice"]],
  ]) {
    const names = [...readFileSync(new URL(`../../src/${file}`, import.meta.url), "utf8").matchAll(pattern)];
    assert.ok(names.length >= 5, file);
    for (const [, name] of names)
      for (const prefix of prefixes) assert.ok(en[`${prefix}_${name}`], `${prefix}_${name}`);
  }
});
