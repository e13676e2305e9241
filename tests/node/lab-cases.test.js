import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { FORMATS, readAnswer, splitAnswers } from "../../www/src/lab/case-files.js";
import { fixture, internal_case } from "./engine.js";

const STARTER = readFileSync(new URL("../../www/src/lab/starter.cpp", import.meta.url), "utf8");

function write({ entry, file }, seed, count, rows, cols) {
  const cases = Array.from({ length: count }, (_, index) =>
    internal_case(seed, rows, cols, index, false, []),
  );
  return file(cases.map(entry), seed);
}

test("version 1 of each file never changes", () => {
  for (const format of Object.values(FORMATS)) {
    assert.equal(write(format, 1, 10, 5, 6), fixture(`lab/v1-${format.stem}.${format.extension}`));
  }
});

test("an answer is read as people print it, and nothing else is", () => {
  const points = JSON.parse("[[0,0],[-1,0],[-1,2]]");
  for (const line of [
    "3 0 0 -1 0 -1 2",
    "Case #3: (0,0)->(-1,0)-->(-1,2)",
    "[[0, 0], [-1, 0], [-1, 2]]",
    "YES 0 0 -1 0 -1 2",
    "第 3 组：（0，0）→（-1，0）→（-1，2）",
  ]) {
    assert.deepEqual(readAnswer(line), { connects: true, points }, line);
  }
  for (const line of ["Yes", "1", "true", "能"])
    assert.deepEqual(readAnswer(line), { connects: true, points: [] });
  for (const line of ["0", "-1", "NO", "null", "Case 2: No path", "不能"])
    assert.equal(readAnswer(line).connects, false);
  for (const line of ["maybe", "?", "2", "3 0 0 0 2", "2 0 0 0 2.5", "2 0 0 0 99999999999", "Case 2:"]) {
    assert.equal(readAnswer(line), undefined, line);
  }
});

test("answers keep their line numbers, and JSON gives one for each item", () => {
  const split = (text) =>
    splitAnswers(text)
      .map(({ line, text }) => `${line}=${text}`)
      .join(" ");
  assert.equal(split("0\r\n\r\nyes\r\n \n1\r0"), "1=0 3=yes 5=1 6=0");
  assert.equal(split("[null, [], [[0,0],\n[0,1]], {}]"), "1=null 2=0 3=[[0,0],[0,1]] 4=?");
  assert.equal(split("[[0,0],[0,1]]"), "1=[[0,0],[0,1]]");
  assert.equal(split("0"), "1=0");
});

const skip = spawnSync("g++", ["--version"]).status !== 0 && "g++ is not installed";

test("a C++ program reads the plain cases, and its answers pass", { skip }, (context) => {
  const folder = mkdtempSync(join(tmpdir(), "lianliankan-"));
  context.after(() => rmSync(folder, { recursive: true }));
  const program = join(folder, "student");
  const source = STARTER.replace("// Your code here.", () => fixture("lab/find-path.inc"));
  execFileSync("g++", ["-std=c++11", "-x", "c++", "-", "-o", program], { input: source });

  const printed = execFileSync(program, { input: write(FORMATS.cases, 2026, 500, 6, 8), encoding: "utf8" });
  assert.notEqual(
    printed,
    write(FORMATS.answers, 2026, 500, 6, 8),
    "some of its paths should differ from ours",
  );
  const faults = splitAnswers(printed).map(({ text }, index) => {
    const { connects, points } = readAnswer(text);
    return internal_case(2026, 6, 8, index, connects, points.flat()).fault;
  });
  assert.deepEqual(faults, Array(500).fill(null));
});
