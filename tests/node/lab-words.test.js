// The module is run until it has named every step, notice and fault, and each must have its words.
import assert from "node:assert/strict";
import { test } from "node:test";
import {
  checkAnswers,
  importText,
  prepareSuite,
  searchFrame,
  searchOutcome,
} from "../../www/src/engine/lab.js";
import { sentencesOf } from "../../www/src/lab/board/import.jsx";
import { tellWrong } from "../../www/src/lab/cases/marks.jsx";
import { explain } from "../../www/src/lab/say.js";
import { tellStep } from "../../www/src/lab/search/narration.js";
import { codeLines, lastLine } from "../../www/src/lab/search/pseudocode.js";
import { allMistakes, FINDERS, findersOf, PLAIN_NOTATION } from "../../www/src/lab/state.js";
import { english, study } from "./lab.js";

/** Speaks English, and checks at the end that every phrase with a prefix was said. */
function listener(prefix) {
  const unsaid = new Set(Object.keys(english.words.catalogues.lab).filter((phrase) => prefix.test(phrase)));
  const say = (phrase, values) => {
    unsaid.delete(phrase);
    const text = english.say(phrase, values);
    assert.doesNotMatch(text, /undefined|null|NaN/, phrase);
    return text;
  };
  say.has = english.say.has;
  return { ...english, say, end: () => assert.deepEqual([...unsaid], []) };
}

test("each step of each finder is told, and has a line of code, under any rule and mistake", () => {
  const { say, end } = listener(/^code_/);
  const ends = [
    [2, 1],
    [0, 3],
  ];
  for (const rules of [{}, { turns: 1 }, { turns: 3, ring: false }, { turns: "any" }]) {
    for (const finder of FINDERS) {
      const able = allMistakes().filter((mistake) => findersOf(mistake).includes(finder));
      for (const mistakes of [[], ...able.map((mistake) => [mistake]), able]) {
        for (const board of ["7301 8002 7108", "70*1 0000 0100", "0001 0222 2100"]) {
          const search = { position: study(board, "own", rules), ends, finder, mistakes };
          const [outcome, lines] = [searchOutcome(search), codeLines(say, search)];
          const names = lines.map(({ name }) => name);
          assert.ok(names.includes(lastLine(lines, outcome)));
          for (let index = 0; index < Math.min(outcome.steps, 150); index++) {
            const { step, pruned } = searchFrame(search, index);
            tellStep(say, step, search);
            for (const [reason] of pruned) say(`reason_${reason}`);
            assert.ok(names.includes(step.type), `${finder}, ${JSON.stringify(rules)}: ${step.type}`);
          }
        }
      }
    }
  }
  end();
});

test("each notice of the board's reader is told", () => {
  const lab = listener(/^notice_/);
  for (const text of [
    "1,2,\n2,1,",
    "Level one\n1 2 1",
    "1 3\n1 2 1",
    ",0,1\n0,5,5\n1,6,6",
    "1,2\n,\n2,1",
    "id,x,y\n1,5,6\n2,6,5\n3,0,0",
    "2 3 3\n1 2 3\n3 2 1",
    "int a[9][9] = {{1,2},{2,1}};",
    "# 1 1\n2 0 2",
    "A0B7\n7B0A",
  ])
    sentencesOf(lab, importText(text, PLAIN_NOTATION));
  lab.end();
});

test("each fault of an answer is told", () => {
  const { say, end } = listener(/^fault_/);
  const cases = [
    ...[
      "0",
      "yes",
      "?",
      "1 1 1 3",
      "0 0 -2 0 -2 2 0 2",
      "0 0 1 1 0 2",
      "0 0 0 2",
      "0 0 1 0 1 3 0 3 0 2",
      "0 0 2 0 2 2 0 2",
    ].map((line) => ["2 3 1 2 1 0 0 0 0 0 0 2", line]),
    ...["0 0 0 3 0 2", "0 0 1 0 1 2 0 2", ""].map((line) => ["1 3 1 0 1 0 0 0 2", line]),
    ["1 2 1 2 0 0 0 1", "yes"],
    ["2 2 1 2 2 1 0 0 1 1", "yes"],
  ];
  for (const [numbers, line] of cases)
    tellWrong(say, checkAnswers({ file: `lianliankan-cases 1 1 ${numbers}` }, line).wrong[0]);
  end();
});

test("a bad file's sentence has its values in their places", () => {
  const refusal = (text) => {
    try {
      return prepareSuite({ file: text }, 0);
    } catch (error) {
      return explain(english, error);
    }
  };
  for (const [text, sentence] of [
    ["1 2 1", /^This is not a file of cases/],
    ["lianliankan-cases 3", /of version 3,/],
    ["lianliankan-cases 2\n1\n1 77", /^Line 3: expected a whole number from 1 to 50, but found “77”/],
    ["lianliankan-cases 2 ice 1", /^Line 1: “ice” does not belong/],
    ["lianliankan-cases 2\n1\n", /^Line 2: the file ends/],
    ["lianliankan-cases 2 1 1 2 1 0 0 0 0 1", /^Case 1 is not a board/],
    ['{"format":"lianliankan-cases",\n"version":[]}', /^Line 2: this is not the JSON/],
  ])
    assert.match(refusal(text), sentence);
  const manyKinds = `10 10\n${Array.from({ length: 100 }, (_, n) => `${n + 101}${n % 10 === 9 ? "\n" : " "}`).join("")}1\n1 1 1 2`;
  assert.match(
    sentencesOf(english, importText(manyKinds, PLAIN_NOTATION))[0],
    /^Line 11: a board has at most 99 kinds/,
  );
  const manyBoards = "1 2\n1 1\n1\n1 1 1 2\n".repeat(1001);
  assert.match(
    sentencesOf(english, importText(manyBoards, PLAIN_NOTATION))[0],
    /at most 1000 boards and 10,000 queries/,
  );
});
