import assert from "node:assert/strict";
import { test } from "node:test";
import { strToU8, zipSync } from "fflate";
import { Class, exportSuite } from "../../www/src/engine/lab.js";
import { DEFAULT_SUITE } from "../../www/src/lab/state.js";
import { takeClassFiles } from "../../www/src/lab/teacher/class-files.js";
import { csvOf } from "../../www/src/lab/teacher/class-marks.js";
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
/** The lines of the class's CSV file, and what was passed over. */
function mark(state, suite = source) {
  const marked = new Class();
  for (const { name, text } of state.students) marked.add(suite, name, text);
  return { lines: csvOf({ ...english, state }, marked).split("\r\n"), ...marked.table(state.removed) };
}
const listed = ({ students }) =>
  students.map(({ name, fault }) => (fault ? `${name}: ${fault.code}` : name)).sort();

test("a class of 120 is marked from a zip, and its table keeps names as text", async () => {
  const files = Object.fromEntries(Array.from({ length: 117 }, (_, n) => [`一班/学生${n + 1}.txt`, RIGHT]));
  const odd = {
    "=1+1.txt": "0\n".repeat(100),
    "utf16.txt": Buffer.from(`\ufeff${RIGHT}`, "utf16le"),
    "empty.txt": "",
  };
  const { lines } = mark(await take(file("class.zip", zip({ ...files, ...odd }))));
  assert.equal(lines.length, 122);
  assert.match(lines[0], /^\ufeff"Student","Mark","Right \(100\)","Straight \(10\)"/);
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

test("answers to other cases are pointed out", async () => {
  const other = { settings: { ...DEFAULT_SUITE, seed: 2 } };
  assert.match(mark(await take(file("a.txt", RIGHT)), other).lines[1], /for other cases/);
});

test("each note of a row has its words, and a row can be removed", async () => {
  const [[, bare]] = exportSuite({ settings: { ...DEFAULT_SUITE, paths: false } }, "answers", false);
  const files = {
    "a/answers.txt": RIGHT.split("\n").slice(0, 50).join("\n"),
    "a/old.txt": RIGHT,
    "b/main.c": "",
    "c.txt": RIGHT + RIGHT,
    "d.txt": `${bare}0`,
    ".vscode/tasks.json": "{}",
    Makefile: "all:",
  };
  const state = await take(file("class.zip", zip(files)));
  const { lines, passed_over } = mark(state);
  assert.deepEqual(
    lines.slice(1, -1).map((line) => line.replace(/,.*,"/, ' "')),
    [
      '"a" "The answers end after case 50 of 100. Was the file cut off? There are 2 files of answers. One was marked."',
      '"b" "No file of answers was handed in."',
      '"c.txt" "There are 2 sets of answers. The last was marked."',
      '"d.txt" "The answers say only yes or no, but these cases require paths. There are 101 answers for 100 cases. The rest were not checked."',
    ],
  );
  assert.deepEqual(passed_over.sort(), [".vscode/", "Makefile", "a/old.txt", "b/main.c"]);
  const fewer = mark({ ...state, removed: ["a", "d.txt"] });
  assert.deepEqual([fewer.lines.length, fewer.mean], [4, 1000]);
});

test("names are read in GBK, in unmarked UTF-8 and in marked UTF-8", async () => {
  const archive = Buffer.from(zip({ "AAAA.txt": "0", "BBBBBB.txt": "0", "Müller.txt": "0" }));
  const renamed = archive
    .toString("latin1")
    .replaceAll("AAAA", "\xc0\xee\xc0\xd7")
    .replaceAll("BBBBBB", Buffer.from("韩梅").toString("latin1"));
  assert.deepEqual(listed(await take(file("a.zip", Buffer.from(renamed, "latin1")))), [
    "a.zip/Müller.txt",
    "a.zip/李雷.txt",
    "a.zip/韩梅.txt",
  ]);
});

test("what is no answer file is listed with the reason, and a system's own files are left out", async () => {
  const inner = zip({ "answers.txt": RIGHT, "main.cpp": "int main() {}" });
  const outer = zip({
    "li.zip": inner,
    "wu.txt": RIGHT,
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
  const { lines, passed_over } = mark(state);
  assert.deepEqual(
    lines.slice(1, -1).map((line) => line.replace(/,.*,"/, ' "')),
    [
      '"all.zip/a.out" "This is not a text file."',
      '"all.zip/big.txt" "This is larger than the limit of 8 MB."',
      '"all.zip/li.zip" ""',
      '"all.zip/wu.txt" ""',
      '"cut.zip" "This zip is damaged, or has a password."',
      '"essay.docx" "No file of answers was handed in."',
    ],
  );
  assert.deepEqual(passed_over, ["all.zip/li.zip/main.cpp"]);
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
