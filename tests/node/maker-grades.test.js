import assert from "node:assert/strict";
import { test } from "node:test";
import { loadPairs } from "../../www/src/engine/pairs.js";
import { findCodes, shortId, writeCode } from "../../www/src/modes/pairs/hand-in.js";
import { listId } from "../../www/src/modes/pairs/sides.js";
import { classRows, classTable } from "../../www/src/teacher/maker/grades/class-table.js";

await loadPairs();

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

test("a chat's worth of codes makes a class table and the words most missed", () => {
  const chat = `王老师 09:01\n请交作业\n张三 09:12\n${code("张三", [1, 2, 3])}\nAmy: done ${code("Amy", [2])}，${code("李四", [])}
> ${code("Amy", [2])}\n张三: again ${code("张三", [], 40)}\n${writeCode({ name: "Bo", list: list + 1, seconds: 1, missed: [] })}\nLLK-Cy-1ABC`;
  const table = classTable(chat, pairs);
  assert.deepEqual(
    table.pupils.map(({ name, score, best, tries }) => [name, score, best, tries]),
    [
      ["李四", 100, 100, 1],
      ["张三", 90, 100, 2],
      ["Amy", 97, 97, 1],
    ],
  );
  assert.deepEqual(
    table.mostMissed.map(({ row, pupils }) => [row, pupils]),
    [
      [2, 2],
      [1, 1],
      [3, 1],
    ],
  );
  assert.deepEqual([table.strangers.map(({ name }) => name), table.damaged], [["Bo"], ["LLK-Cy-1ABC"]]);
  assert.deepEqual(classRows(table, pairs, [])[2].slice(0, 11), ["张三", 90, 27, 95, 2, 100, 1, 0, 0, 0, 1]);
});
