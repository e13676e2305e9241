import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import { test } from "node:test";
import { click, fixture, hint, load, new_game, save, state } from "./engine.js";

const texts = (game) => state(game).faces.flat().filter(Boolean).sort();
const numbered = (count) => Array.from({ length: count }, (_, n) => [`word ${n}`, `词 ${n}`]);

test("every reference list deals the same four pairs", () => {
  const expected = [
    "apple",
    "苹果",
    "uncle",
    "叔叔；舅舅",
    "ice cream",
    "冰淇淋",
    "well, then",
    "那么",
  ].sort();
  for (const name of readdirSync(new URL("../fixtures/cases/lists", import.meta.url)))
    assert.deepEqual(texts(new_game({ pairs: fixture(`cases/lists/${name}`) })), expected, name);
});

test("no seed deals the rows of a reference list that share a sense on one board", () => {
  const lists = Object.entries(JSON.parse(fixture("cases/real-lists/expected.json"))).filter(
    ([, { apart }]) => apart,
  );
  assert.equal(lists.length, 3);
  for (const [name, { pairs, apart }] of lists)
    for (let seed = 0; seed < 10; seed++) {
      const shown = texts(new_game({ pairs: fixture(`cases/real-lists/${name}`), seed: String(seed) }));
      assert.equal(apart.filter((row) => shown.includes(pairs[row][0])).length, 1, name);
    }
});

test("a side may be a number or a picture, and a list may be JSON", () => {
  const pairs = [
    ["6 × 7", 42],
    [{ image: "data:image/png;base64,AAAA", text: "cat" }, " 猫 "],
  ];
  for (const given of [pairs, JSON.stringify(pairs)])
    assert.deepEqual(texts(new_game({ pairs: given })), ["42", "6 × 7", "cat", "猫"]);
});

test("JSON records are read as the maker reads them", () => {
  const records = [
    { word: "cat", meaning: "猫" },
    { word: "dog", meaning: "狗" },
  ];
  assert.deepEqual(texts(new_game({ pairs: JSON.stringify(records) })), ["cat", "dog", "狗", "猫"]);
});

test("a seed deals the rounds that it always has, and a save of version 2 keeps its faces", () => {
  const kept = JSON.parse(fixture("formats/save-v2-pairs.json"));
  for (const [at, faces] of kept.rounds.entries())
    assert.deepEqual(state(new_game({ ...kept.options, round: at + 1 })).faces, faces);
  const game = load(kept.save);
  const { faces, round, rounds } = state(game);
  assert.deepEqual([faces, round, rounds], [kept.faces, 2, 2]);
  for (let next = hint(game); next; next = hint(game))
    for (const cell of [next.a, next.b]) click(game, ...cell);
  assert.deepEqual([state(load(save(game))).status, texts(game)], ["won", []]);
});

test("a bad list names its cause", () => {
  const two = numbered(2);
  for (const [code, cause, options] of [
    ["no_pairs", /two pairs/, { pairs: [["a", "b"]] }],
    ["unpaired_line", /Line 3/, { pairs: [...two, ["c"]] }],
    ["unpaired_line", /Line 2/, { pairs: "a\tb\nc\nd\te" }],
    ["ambiguous_separator", /; or ,/, { pairs: "a,b;c\nd,e;f" }],
    ["too_long", /Line 3/, { pairs: [...two, ["c", "字".repeat(201)]] }],
    ["too_long", /1,000/, { pairs: numbered(1001) }],
    ["bad_option", /data:/, { pairs: [...two, [{ image: "https://example.edu/a.png" }, "b"]] }],
    ["bad_option", /pairs/, { pairs: 7 }],
    ["bad_option", /per_round.*2–20/, { pairs: two, per_round: 21 }],
    ["bad_option", /round.*1–1/, { pairs: two, round: 2, seed: "a" }],
    ["missing_option", /seed/, { pairs: numbered(20), round: 2 }],
    ["missing_option", /pairs/, { per_round: 4 }],
    ["conflicting_options", /preset/, { pairs: two, preset: "small" }],
  ])
    assert.throws(() => new_game(options), { code, message: cause });
});
