import assert from "node:assert/strict";
import { test } from "node:test";
import { fitText, isRightToLeft, LINE_HEIGHT, SMALLEST } from "../../www/src/modes/pairs/tiles/fit-text.js";

const graphemes = (text) => Array.from(new Intl.Segmenter().segment(text), ({ segment }) => segment);
const measure = (text) => graphemes(text).reduce((sum, letter) => sum + (letter >= "\u2e80" ? 1 : 0.55), 0);
const PHONE = { width: 104, height: 70, largest: 23 };
const lines = (text, box = PHONE) => fitText(text, box, measure).lines;

test("text wraps between words, and a long word breaks, between syllables, only when it must", () => {
  assert.deepEqual(fitText("apple", PHONE, measure), { size: 23, lines: ["apple"], isCut: false });
  assert.deepEqual(lines("ice cream"), ["ice cream"]);
  assert.deepEqual(lines("photosynthese"), ["photosynthese"]);
  assert.deepEqual(lines("Geschwindigkeitsbegrenzung"), ["Geschwin-", "digkeits-", "begrenzung"]);
  assert.deepEqual(lines("叔叔；舅舅；伯父；姑父"), ["叔叔；舅舅；", "伯父；姑父"]);
  assert.deepEqual(lines("a\nb"), ["a", "b"]);
});

test("any text fits any tile, whole or marked as cut, and no character is split", () => {
  const texts = [
    "a small, furry animal that purrs",
    "床前明月光，疑是地上霜。",
    "👨‍👩‍👧‍👦🇨🇳👍🏽".repeat(4),
    "مرحبا بكم في المدرسة",
    "x".repeat(200),
    "ภาษาไทยไม่มีช่องว่าง",
  ];
  for (const text of texts)
    for (const [width, height] of [
      [104, 70],
      [76, 40],
      [240, 130],
      [200, 22],
    ]) {
      const { size, lines, isCut } = fitText(text, { width, height, largest: 30 }, measure);
      assert.ok(size >= SMALLEST && lines.length * size * LINE_HEIGHT <= height, text);
      assert.ok(
        lines.every((line) => measure(line) * size <= width && !/^[，。]/.test(line)),
        lines.join("|"),
      );
      const [shown, all] = [lines.flatMap(graphemes), graphemes(text)].map((letters) =>
        letters.filter((letter) => !" -…".includes(letter)),
      );
      assert.deepEqual(shown, isCut ? all.slice(0, shown.length) : all);
      assert.equal(lines.at(-1).endsWith("…"), isCut);
    }
});

test("the first letter gives the direction", () => {
  assert.deepEqual(["3 كتب", "שלום!", "hello مرحبا", "123"].map(isRightToLeft), [true, true, false, false]);
});
