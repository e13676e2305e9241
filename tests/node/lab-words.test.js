import assert from "node:assert/strict";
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
