import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { loadGrades } from "../../www/src/engine/grades.js";
import { unpack } from "../../www/src/modes/pairs/activity.js";
import { listForCodes } from "../../www/src/modes/pairs/editions.js";
import { findCodes, shortId, writeCode } from "../../www/src/modes/pairs/hand-in.js";
import { listId } from "../../www/src/modes/pairs/sides.js";
import { upToDate } from "../../www/src/teacher/maker/drafts.js";
import { classRows, classTables } from "../../www/src/teacher/maker/grades/class-table.js";
import { withEdition } from "../../www/src/teacher/maker/grades/editions.js";
import { withResults } from "../../www/src/teacher/maker/grades/kept.js";
import { addPairs, EMPTY_TABLE, review } from "../../www/src/teacher/maker/list/table.js";
import { readWorkbook } from "../../www/src/teacher/maker/workbook/sheets.js";
import { fixture } from "./engine.js";

globalThis.location = new URL("https://example.org/game/");
const { draftOfLink, draftOfPairs, parametersOfDraft } = await import("../../www/src/teacher/maker/links.js");
const { draftOfReport, withReport } = await import("../../www/src/teacher/maker/grades/reports.js");
const { twinOf, withOrigin } = await import("../../www/src/teacher/maker/library/twins.js");
await loadGrades();

const pairs = Array.from({ length: 30 }, (_, n) => [`word ${n}`, `词 ${n}`]);
const list = shortId(listId(pairs));
const code = (name, missed, seconds = 95) => writeCode({ name, list, seconds, missed });

test("a code is short, and gives back any name and any rows", () => {
  assert.ok(code("张三", [29]).length <= 26, code("张三", [29]));
  for (const name of ["张三", "Anne-Marie O'Neil", "=1+1", "a-1234567890123456", "<b>🐱</b>", "مريم"])
    for (const missed of [[], [0], [7, 8], [3, 999]])
      assert.deepEqual(findCodes(`done! ${code(name, missed)} thanks`), {
        results: [{ name, list, seconds: 95, missed }],
        damaged: [],
      });
});

test("a code with any one slip, or under another name, is named as damaged", () => {
  const good = code("Li Ming", [2, 17]);
  const slips = [...good]
    .slice(4)
    .map((letter, at) => good.slice(0, at + 4) + (letter === "7" ? "8" : "7") + good.slice(at + 5));
  for (const bad of [...slips, good.slice(0, -2), good.replace("Li Ming", "Li Lei")])
    assert.deepEqual(findCodes(bad), { results: [], damaged: [bad] });
});

const pairsOf = (draft) => review(draft.table).pairs;
const published = (draft) => ({ ...draft, ...withEdition(draft, pairsOf(draft)) });
const edited = (draft, pairs) => published({ ...draft, table: addPairs(EMPTY_TABLE, pairs) });
const tableOf = (draft, codes = draft.codes) => {
  const { tables, ...rest } = classTables({ ...draft, codes }, pairsOf(draft));
  return { ...tables[0], ...rest, tables };
};
const scores = ({ pupils }) => pupils.map(({ name, score, best, tries }) => [name, score, best, tries]);
const missedIn = ({ mostMissed, pairs }) =>
  mostMissed.map(({ row, missed, asked }) => `${pairs[row][0]} ${missed}/${asked}`);

/** As a pupil's device writes it for a draft's link. */
function codeFor(draft, name, missed) {
  const activity = unpack(parametersOfDraft(draft).get("activity"));
  return writeCode({
    name,
    list: shortId(listForCodes({ activity, list: listId(activity.pairs) })),
    seconds: 9,
    missed,
  });
}

test("a chat's worth of codes makes a class table and the words most missed", () => {
  const chat = `王老师 09:01\n请交作业\n张三 09:12\n${code("张三", [1, 2, 3])}\nAmy: done ${code("Amy", [2])}，${code("李四", [])}
> ${code("Amy", [2])}\n张三: again ${code("张三", [], 40)}\n${writeCode({ name: "Bo", list: list + 1, seconds: 1, missed: [] })}\nLLK-Cy-1ABC`;
  const table = tableOf(draftOfPairs(pairs), chat);
  assert.deepEqual(scores(table), [
    ["李四", 100, 100, 1],
    ["张三", 90, 100, 2],
    ["Amy", 97, 97, 1],
  ]);
  assert.deepEqual(missedIn(table), ["word 2 2/3", "word 1 1/3", "word 3 1/3"]);
  assert.deepEqual([table.strangers, table.damaged], [["Bo"], ["LLK-Cy-1ABC"]]);
  assert.deepEqual(classRows(table, [])[2].slice(0, 11), ["张三", 90, 27, 95, 2, 100, 1, 0, 0, 0, 1]);
});

test("codes of every edition make one table, here and on a computer that has only the last link", () => {
  const first = published(draftOfPairs(pairs));
  const corrected = edited(first, pairs.with(2, ["word two", "词 2"]));
  const last = edited(corrected, [["new", "新"], ...pairsOf(corrected).slice(1).reverse()]);
  const early = `${code("Amy", [0, 2])} ${codeFor(corrected, "Bo", [2])}`;
  const chat = `${early} ${codeFor(last, "Cy", [0, 28])}`;
  for (const draft of [last, draftOfLink(parametersOfDraft(last))]) {
    const table = tableOf(draft, chat);
    assert.deepEqual(scores(table), [
      ["Amy", 93, 93, 1],
      ["Bo", 97, 97, 1],
      ["Cy", 93, 93, 1],
    ]);
    assert.deepEqual(missedIn(table), ["word two 3/3", "new 1/1"]);
    assert.equal(String(parametersOfDraft(draft)), String(parametersOfDraft(last)));
  }
  assert.deepEqual(missedIn(tableOf(draftOfLink(parametersOfDraft(first)), early)), [
    "word 2 2/2",
    "word 0 1/2",
  ]);
});

test("the first edition's codes count after a hundred corrections", () => {
  let draft = published(draftOfPairs(pairs));
  for (let n = 0; n < 100; n++) draft = edited(draft, pairs.with(0, [`try ${n}`, "词 0"]));
  assert.ok(String(parametersOfDraft(draft)).length < 800);
  assert.deepEqual(missedIn(tableOf(draftOfLink(parametersOfDraft(draft)), code("Amy", [0]))), [
    "try 99 1/1",
  ]);
});

test("next week's list in the same draft is another activity, and last week's results stay", () => {
  const next = edited(published(draftOfPairs(pairs)), [
    ["cat", "猫"],
    ["dog", "狗"],
  ]);
  assert.equal(unpack(parametersOfDraft(next).get("activity")).editions, undefined);
  const { tables } = tableOf(next, `${code("Amy", [3])} ${codeFor(next, "Amy", [1])}`);
  assert.deepEqual(tables.map(missedIn), [["dog 1/1"], ["word 3 1/1"]]);
});

test("a release 2.0 draft that was published twice has one table, and its links keep their editions", () => {
  const { draft } = JSON.parse(fixture("formats/pairs-v1.json"));
  const later = [["bee", "蜜蜂"], ...draft.published[0]];
  const old = upToDate({
    ...draft,
    table: addPairs(EMPTY_TABLE, later),
    published: [later, ...draft.published],
  });
  const chat = `${draft.codes} ${writeCode({ name: "Bo", list: shortId(listId(later)), seconds: 1, missed: [1] })}`;
  const kept = JSON.parse(fixture("formats/activity-editions.json"));
  for (const one of [
    old,
    published(old),
    draftOfLink(parametersOfDraft(old)),
    draftOfLink(new URLSearchParams(kept.link)),
  ])
    assert.deepEqual(missedIn(tableOf(one, chat)), ["apple 2/2", "uncle 1/2"]);
});

test("kept results outlast an edit, replace themselves, and take their turn among the codes", () => {
  let draft = { ...draftOfPairs(pairs.slice(0, 4)) };
  draft.codes = codeFor(draft, "Amy", [3]);
  const live = (name, known, missed) => ({ key: `room ${name}`, name, known, missed, seconds: 30.5 });
  for (const results of [[live("Bo", [0], [])], [live("Bo", [0, 2, 3], [1]), live("Amy", [0, 1, 2, 3], [])]])
    draft = { ...draft, ...withResults(draft, pairsOf(draft), "live", results) };
  draft = edited(draft, pairsOf(draft).reverse());
  const table = tableOf(draft, `${draft.codes} ${codeFor(draft, "Bo", [])}`);
  assert.deepEqual(scores(table), [
    ["Amy", 75, 100, 2],
    ["Bo", 75, 100, 2],
  ]);
  assert.deepEqual(missedIn(table), ["word 3 1/2", "word 1 1/2"]);
});

test("Moodle's report gives one table as text or a workbook, however often it is opened, even with no list", () => {
  const cells = (name) =>
    readWorkbook(
      readFileSync(new URL(`../fixtures/moodle/${name}`, import.meta.url)),
      undefined,
      100,
    ).rows.map(({ cells }) => cells);
  for (const report of [
    fixture("moodle/en-default.txt"),
    fixture("moodle/zh-all.txt"),
    cells("en-all.xlsx"),
    cells("zh-default.xlsx"),
  ])
    for (let draft of [draftOfPairs(JSON.parse(fixture("moodle/list.json"))), draftOfReport(report, "")]) {
      for (const _ of [1, 2]) draft = { ...draft, ...withReport(draft, report) };
      const table = tableOf(draft);
      assert.deepEqual(table.pupils.map(({ score, tries }) => [score, tries]).sort(), [
        [100, 1],
        [17, 1],
        [50, 1],
        [67, 2],
      ]);
      assert.deepEqual([missedIn(table)[0], table.missing], ["apple 3/4", ["王芳"]]);
      assert.equal(withReport(draftOfPairs(pairs), report), undefined);
    }
});

test("a report, its list and the class list may each have their accents apart or not", () => {
  const list = JSON.stringify([
    ["été", "여름"],
    ["café", "커피"],
    ["thé", "차"],
  ]);
  const report = [
    "Name\tAttempt\tResponse 0\tResponse 1\tResponse 2",
    "Zoë\t1\t✗ 1. été → 여름 ≠ 2. café → 커피\t✗ 2. café → 커피 ≠ 1. été → 여름\t✓ 3. thé → 차",
  ].join("\n");
  for (const own of ["NFC", "NFD"])
    for (const theirs of ["NFC", "NFD"]) {
      const draft = draftOfPairs(JSON.parse(list.normalize(own)));
      const pupils = { ...draft.pupils, roster: "Zoë".normalize(own) };
      const table = tableOf({ ...draft, pupils, ...withReport(draft, report.normalize(theirs)) });
      assert.deepEqual([scores(table), table.missing, table.offers], [[["Zoë", 33, 33, 1]], [], []]);
    }
});

test("a file that is opened again gives the draft that has grown from it, unless that has lost some of it", () => {
  const picture = [{ image: "data:image/png;base64,AAAA", text: "cat" }, "猫"];
  const all = [...pairs, picture];
  const first = published(draftOfPairs(all, { title: "Unit 3" }));
  const remembered = { ...first, ...withOrigin(first) };
  const reopened = () => draftOfLink(parametersOfDraft(first));
  const finds = (list, fresh = reopened()) => {
    const draft = { ...edited(remembered, list), settings: { ...first.settings, title: "Renamed" } };
    return twinOf(fresh, [draft]) === draft;
  };
  const more = Array.from({ length: 40 }, (_, n) => [`more ${n}`, `又 ${n}`]);
  for (const list of [
    all,
    all.with(3, ["Wort 3", "词 3"]),
    all.toReversed(),
    [more[0], ...all],
    [...all, ...more],
  ])
    assert.ok(finds(list));
  for (const list of [all.slice(1), all.with(3, more[0]), all.with(30, ["cat", "猫"]), more, []])
    assert.ok(!finds(list));
  // These files were changed elsewhere.
  assert.ok(!finds(all, draftOfPairs(all.with(3, ["Wort 3", "词 3"]), first.settings)));
  assert.ok(!finds(all, draftOfPairs(all, { ...first.settings, seconds: 30 })));
});
