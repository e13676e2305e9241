// What the lab makes of the files that it is given, and of those that it writes.
import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { checkAnswers, exportSuite, writeBoard } from "../../www/src/engine/lab.js";
import { sentencesOf } from "../../www/src/lab/board/import.jsx";
import { readBoard, readText, takeText } from "../../www/src/lab/intake.js";
import { studyOf } from "../../www/src/lab/positions.js";
import { explain, tellNote } from "../../www/src/lab/say.js";
import { casesOf, DEFAULT_SUITE, PLAIN_NOTATION } from "../../www/src/lab/state.js";
import { fixture, new_game, state as stateOf } from "./engine.js";
import { after, english, stateOn, study, textOf } from "./lab.js";

globalThis.location ??= new URL("https://example.org/");
const { linkToSearch } = await import("../../www/src/lab/board/export.jsx");

const FOLDER = new URL("../fixtures/cases/boards/", import.meta.url);
const SMALL = { settings: { ...DEFAULT_SUITE, count: 10, rows: 5, cols: 6 } };

async function opened(bytes, tab = "board") {
  const file = await readText(new File([bytes], "file.txt"));
  return after({ ...stateOn("101"), tab }, (state) => takeText(state, file));
}
const told = ({ fault, reading }) =>
  fault ? explain(english, fault) : sentencesOf(english, reading).join(" ");
const written = (what, source = SMALL) => exportSuite(source, what, false)[0][1];

test("every reference file opens, in each encoding", async () => {
  const files = readdirSync(FOLDER).map((name) => readFileSync(new URL(name, FOLDER)));
  const wide = `\ufeff${fixture("cases/boards/full-width.txt")}`;
  // "地图" and a full-width comma, in GBK.
  const gbk = Buffer.from("\xb5\xd8\xcd\xbc\n1\xa3\xac2,0,3\n3,12,12,0\n0,2,1,0", "latin1");
  for (const file of [...files, Buffer.from(wide, "utf16le"), Buffer.from(wide, "utf16le").swap16(), gbk])
    assert.equal((await opened(file)).study.cells.join(" "), "1,2,0,3 3,12,12,0 0,2,1,0");
  assert.match(told(await opened(gbk)), /Line 1 was skipped as a title/);
});

test("a bad file names its line and leaves the board alone", async () => {
  for (const [text, message] of [
    ["1 2 3\n1 2\n1 2 3", "Line 2, column 4: this row's length is 2"],
    ["1 2 3\n1 <b> 3", 'Line 2, column 3: "<b>" is not a cell'],
    ["1 ".repeat(600_000), "larger than the limit of 1 MB"],
    ["0 -1 0", "Line 1, column 3: both -1 and 0 appear"],
  ]) {
    const state = await opened(text);
    assert.ok(told(state).includes(message), told(state));
    assert.equal(textOf(state.study), "101");
  }
});

test("each doubt about a board's text is settled by what the user says", () => {
  for (const [text, said, board] of [
    ["0 -1 0", { minus_one_is_empty: true }, "101"],
    ["1 -1 0 1", { legend: [["-1", "stone"]] }, "1*01"],
    ["A0B7\n7B0A", { legend: [["0", "tile"]] }, "1324 4231"],
    ["红 黄 蓝\n1 2 1", { keeps_doubtful_lines: true, accepts_any_symbol: true }, "345 121"],
  ]) {
    const { reading } = readBoard(stateOn("11"), text);
    assert.ok(reading.is_guess || reading.type === "refused", text);
    assert.equal(textOf(readBoard(stateOn("11"), text, { ...PLAIN_NOTATION, ...said }).study), board);
  }
});

test("a board reads back the same from each of its exports", () => {
  const rules = { ring: false, turns: "any", gravity: "left" };
  for (const text of [
    "101",
    "1*1 202",
    "*** 1*1 ***",
    "*1 *1",
    "22 13 31",
    "1 * 1",
    "*12 *21",
    "233 123 321",
    "00 0*",
  ]) {
    const state = { ...stateOn("11"), study: study(text, "own", rules) };
    for (const asArray of [false, true])
      assert.equal(textOf(readBoard(stateOn("11"), writeBoard(state.study, asArray)).study), text);
    const { board, ring, turns, gravity } = Object.fromEntries(
      new URLSearchParams(new URL(linkToSearch(state)).hash.slice(1)),
    );
    assert.deepEqual(
      studyOf(stateOf(new_game({ board, ring: ring !== "false", turns, gravity })), "own"),
      state.study,
    );
  }
  assert.equal(writeBoard(study("101"), false), "1 0 1\n");
  assert.equal(writeBoard(study("101"), true), "int board[1][3] = {\n    {1, 0, 1},\n};\n");
});

test("a suite reads back the same from each of its exports, and its answers are right", async () => {
  for (const settings of [
    SMALL.settings,
    { ...SMALL.settings, ring: false, turns: null, stones: true, paths: false },
  ]) {
    for (const form of ["cases", "json"]) {
      const source = { file: casesOf(await opened(written(form, { settings }))).file.text };
      for (const what of ["cases", "answers", "json"])
        assert.equal(written(what, source), written(what, { settings }));
      for (const what of ["answers", "json"])
        assert.equal(checkAnswers(source, written(what, source)).mark, 100);
    }
  }
});

test("the downloads are version 1 of each format, as the native crate writes them", () => {
  for (const [what, name] of Object.entries({
    cases: "cases.txt",
    answers: "answers.txt",
    json: "cases.json",
  }))
    assert.equal(written(what), fixture(`lab/v1-${name}`));
  assert.match(written("cpp"), /< cases-seed1-5x6-10\.txt .*vector<Cell> findPath\(/s);
});

test("right answers pass as lines, as a JSON list and as the JSON file", async () => {
  const [lines, json] = [fixture("lab/v1-answers.txt"), fixture("lab/v1-cases.json")];
  const list = JSON.stringify(
    JSON.parse(json).cases.map(({ path }) => path),
    null,
    1,
  );
  for (const text of [lines, list, json])
    assert.equal(checkAnswers(SMALL, (await opened(text, "cases")).answers).right, 10);
  assert.equal(checkAnswers(SMALL, "").right, 0);
  assert.match(
    tellNote(english.say, checkAnswers(SMALL, `${lines}0`).notes[0]),
    /^There are 11 answers for 10 cases/,
  );
});

test("the largest suite is made and checked", () => {
  const largest = { settings: { ...SMALL.settings, count: 10_000 } };
  assert.equal(checkAnswers(largest, written("answers", largest)).right, 10_000);
});
