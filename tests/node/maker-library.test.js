// The library's backups, and making more of its drafts.
import assert from "node:assert/strict";
import { test } from "node:test";
import { upToDate } from "../../www/src/teacher/maker/drafts.js";
import { merge, readBackup, stamped, writeBackup } from "../../www/src/teacher/maker/library/backup.js";
import { review } from "../../www/src/teacher/maker/list/table.js";
import { fixture } from "./engine.js";

globalThis.location = new URL("https://example.org/game/");
const { draftOfPairs } = await import("../../www/src/teacher/maker/links.js");
const { combine, duplicate, rowsToExport } = await import("../../www/src/teacher/maker/library/reuse.js");

const PICTURE = `data:image/png;base64,${"A".repeat(5000)}`;
const released = upToDate(JSON.parse(fixture("formats/pairs-v1.json")).draft);
const made = (
  title,
  pairs = [
    [{ image: PICTURE, text: "cat" }, "猫"],
    ["data: x", '{"$media":0}'],
  ],
) => ({
  ...draftOfPairs(pairs, { title }),
  at: 5,
});
const fileOf = (drafts) => writeBackup(drafts).join("");

/** A library, as use-backups.js treats one. */
function computer(...drafts) {
  const library = new Map(drafts.map((draft) => [draft.id, draft]));
  const put = (all) => all.map((draft) => library.set(draft.id, draft));
  return {
    all: () => [...library.values()].map(({ settings, codes }) => `${settings.title}:${codes}`).sort(),
    edit: (id, codes) => put([{ ...library.get(id), codes }]),
    save() {
      put([...library.values()].map(stamped));
      return fileOf([...library.values()]);
    },
    open(file) {
      const plan = merge([...library.values()], readBackup(file), (title) => `${title} copy`);
      put(plan.drafts);
      return [plan.drafts.length, plan.same, plan.older.length];
    },
  };
}

test("a backup gives back every draft whole, and holds each picture once", () => {
  const heard = made("b", [
    [
      { text: "cat", audio: "data:audio/mpeg;base64,BBBB", reading: "kæt" },
      { image: PICTURE, text: "猫" },
    ],
  ]);
  // JSON leaves out a key that has no value.
  const drafts = JSON.parse(JSON.stringify([made("a"), heard, { ...released, unknown: [1] }]));
  const file = fileOf(drafts);
  assert.deepEqual(readBackup(file), drafts);
  assert.deepEqual(readBackup(JSON.stringify(JSON.parse(file), null, 2).replaceAll("\n", "\r\n")), drafts);
  assert.equal(file.split(PICTURE).length, 2);
});

test("a version 1 backup opens", () => {
  const [draft] = readBackup(fixture("formats/library-v1.json"));
  assert.deepEqual(
    [review(draft.table).pairs.length, draft.editions.length, draft.pupils.roster],
    [7, 2, "李明\nBo"],
  );
  assert.deepEqual(
    [draft.results[0].missed, review(draft.table).pairs[0][0].image],
    [[0], "data:image/png;base64,AAAA"],
  );
});

test("a backup that is cut, changed, malformed or newer is refused with its cause", () => {
  const file = fileOf([made("a")]).trim();
  for (let at = 80; at < file.length; at += 37)
    for (const text of [
      file.slice(0, at),
      `${file.slice(0, at)}${file[at] === "7" ? 8 : 7}${file.slice(at + 1)}`,
    ])
      assert.throws(() => readBackup(text), { code: "damaged_backup" });
  for (const change of [{ table: {} }, { settings: {} }, { results: null }, { id: 1 }])
    assert.throws(() => readBackup(fileOf([made("a"), { ...made("b"), ...change }])), {
      code: "damaged_backup",
    });
  for (const text of [file.replace('"version":1', '"version":2'), fileOf([{ ...made("a"), version: 9 }])])
    assert.throws(() => readBackup(text), { code: "newer_backup" });
  assert.throws(() => readBackup(fixture("formats/export-v1.json")), { code: "no_backup" });
});

test("work goes to and fro between two computers with no copy made and nothing lost", () => {
  const draft = made("a");
  const [school, home] = [computer(draft), computer(made("b"))];
  const monday = school.save();
  assert.deepEqual(
    [home.open(monday), home.open(monday), school.open(monday)],
    [
      [1, 0, 0],
      [0, 1, 0],
      [0, 1, 0],
    ],
  );
  home.edit(draft.id, "home");
  assert.deepEqual(home.open(monday), [0, 0, 1]);
  assert.deepEqual(
    [school.open(home.save()), school.all()],
    [
      [2, 0, 0],
      ["a:home", "b:"],
    ],
  );

  school.edit(draft.id, "here");
  home.edit(draft.id, "there");
  const [one, other] = [school.save(), home.save()];
  const third = computer();
  for (const file of [one, other, other, one, monday]) third.open(file);
  for (const file of [other, other]) school.open(file);
  for (const { all } of [third, school]) assert.deepEqual(all(), ["a copy:there", "a:here", "b:"]);
});

test("a backup never overwrites a newer release's draft", () => {
  const draft = made("a");
  const { drafts } = merge([{ id: draft.id, version: 9 }], [draft], String);
  assert.deepEqual(
    drafts.map(({ id }) => id === draft.id),
    [false],
  );
});

test("a duplicate has no results, and a combination has each pair once", () => {
  const copy = duplicate(released, "Copy");
  assert.deepEqual(
    [copy.table, copy.codes, copy.published, copy.id === released.id],
    [released.table, "", [], false],
  );
  const both = combine([
    made("Unit 4", [
      ["apple", "苹果"],
      ["bee", "蜜蜂"],
    ]),
    released,
  ]);
  assert.deepEqual([both.settings.title, review(both.table).pairs.length], ["Unit 4 + Unit 3", 7]);
});

test("a list is taken out with its readings", () => {
  const draft = made("a", [
    ["cat", { text: "猫", reading: "māo" }],
    ["dog", "狗"],
  ]);
  assert.deepEqual(rowsToExport(draft), [
    ["cat", "猫", "māo"],
    ["dog", "狗", ""],
  ]);
});
