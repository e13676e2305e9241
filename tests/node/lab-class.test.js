import assert from "node:assert/strict";
import { test } from "node:test";
import { strToU8, zipSync } from "fflate";
import { exportSuite } from "../../www/src/engine/lab.js";
import { DEFAULT_SUITE } from "../../www/src/lab/state.js";
import { takeClassFiles } from "../../www/src/lab/teacher/class-files.js";
import { csvOf, markFile } from "../../www/src/lab/teacher/class-marks.js";
import { fixture } from "./engine.js";
import { after, english, stateOn } from "./lab.js";

const source = { settings: DEFAULT_SUITE };
const [[, RIGHT]] = exportSuite(source, "answers", false);

const zip = (files) =>
  zipSync(
    Object.fromEntries(
      Object.entries(files).map(([name, data]) => [name, typeof data === "string" ? strToU8(data) : data]),
    ),
  );
const file = (name, data) => new File([data], name);
const take = async (...files) => after(stateOn("11"), await takeClassFiles(files));
const listed = ({ students }) =>
  students.map(({ name, fault }) => (fault ? `${name}: ${fault.code}` : name)).sort();

test("a class of 120 is marked from a zip, and its table keeps names as text", async () => {
  const files = Object.fromEntries(Array.from({ length: 117 }, (_, n) => [`一班/学生${n + 1}.txt`, RIGHT]));
  const odd = {
    "=1+1.txt": "0\n".repeat(100),
    "utf16.txt": Buffer.from(`\ufeff${RIGHT}`, "utf16le"),
    "empty.txt": "",
  };
  const { students } = await take(file("class.zip", zip({ ...files, ...odd })));
  const lines = csvOf(
    english,
    students.map((student) => markFile(source, student)),
  ).split("\r\n");
  assert.equal(lines.length, 122);
  assert.match(lines[0], /^\ufeff"File","Mark","Right \(100\)","Straight \(10\)"/);
  assert.equal(lines.filter((line) => line.includes('.txt",100,100,')).length, 118);
  for (const row of [
    /^"'=1\+1.txt",0,30,/,
    /^"一班\/学生117.txt",100/,
    /^"empty.txt",0,.*No answer was found/,
  ])
    assert.ok(
      lines.some((line) => row.test(line)),
      row,
    );
});

test("answers to other cases are pointed out", () => {
  const other = { settings: { ...DEFAULT_SUITE, seed: 2 } };
  assert.match(csvOf(english, [markFile(other, { name: "a", text: RIGHT })]), /for other cases/);
});

test("names are read in GBK, in unmarked UTF-8 and in marked UTF-8", async () => {
  const archive = Buffer.from(zip({ "AAAA.txt": "0", "BBBBBB.txt": "0", "Müller.txt": "0" }));
  const renamed = archive
    .toString("latin1")
    .replaceAll("AAAA", "\xc0\xee\xc0\xd7")
    .replaceAll("BBBBBB", Buffer.from("韩梅").toString("latin1"));
  assert.deepEqual(listed(await take(file("a.zip", Buffer.from(renamed, "latin1")))), [
    "Müller.txt",
    "李雷.txt",
    "韩梅.txt",
  ]);
});

test("what is no answer file is listed with the reason, and a system's own files are left out", async () => {
  const inner = zip({ "answers.txt": RIGHT, "main.cpp": "int main() {}" });
  const outer = zip({
    "li.zip": inner,
    "__MACOSX/._li.zip": "x",
    ".DS_Store": "x",
    "big.txt": "0\n".repeat(4_100_000),
    "a.out": "\0\0",
  });
  const state = await take(
    file("all.zip", outer),
    file("cut.zip", outer.slice(0, 99)),
    file("essay.docx", inner),
  );
  assert.deepEqual(listed(state), [
    "all.zip/a.out: not_text",
    "all.zip/big.txt: too_large",
    "all.zip/li.zip/answers.txt",
    "all.zip/li.zip/main.cpp: not_answers",
    "cut.zip: bad_zip",
    "essay.docx: not_answers",
  ]);
});

test("a file that comes twice is listed once, two of one name are both kept, and cases are opened", async () => {
  const state = await take(
    file("a.txt", "0"),
    file("a.txt", "0"),
    file("a.txt", "1"),
    file("mine.txt", fixture("lab/v2-cases.txt")),
  );
  assert.deepEqual([listed(state), state.file.name], [["a.txt", "a.txt (2)"], "mine.txt"]);
});
