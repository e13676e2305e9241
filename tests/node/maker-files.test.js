import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { parseXml } from "@rgrove/parse-xml";
import { strFromU8, strToU8, unzipSync, zipSync } from "fflate";
import { openFile } from "../../www/src/teacher/maker/list/open-file.js";
import * as tables from "../../www/src/teacher/maker/list/table.js";
import { fileName, writePage, writeScorm } from "../../www/src/teacher/maker/publish/page.js";
import { readWorkbook } from "../../www/src/teacher/maker/workbook/sheets.js";
import { LONGEST_QR, qrPicture } from "../../www/src/ui/qr.js";

const workbook = readFileSync(new URL("../fixtures/pairs/workbook.xlsx", import.meta.url));

test("a text file is read in its own encoding or a chosen one, and UTF-16 with no mark waits for that", async () => {
  const text = "apple\t苹果\r\n";
  const little = Buffer.from(`\ufeff${text}`, "utf16le");
  const big = Buffer.from(little).swap16();
  const gbk = Buffer.from("6170706c6509c6bbb9fb0d0a", "hex");
  for (const bytes of [Buffer.from(text), Buffer.from(`\ufeff${text}`), little, big, gbk])
    assert.equal((await openFile(bytes)).text, text);
  for (const [encoding, marked] of [
    ["utf-16le", little],
    ["utf-16be", big],
  ]) {
    assert.ok((await openFile(marked.subarray(2))).isGarbled);
    assert.deepEqual(await openFile(marked.subarray(2), encoding), {
      type: "text",
      text,
      encoding,
      isGarbled: false,
    });
  }
  assert.equal((await openFile(Buffer.from("c4abaa47", "hex"), "big5")).text, "蘋果");
  assert.ok((await openFile(Uint8Array.of(1, 2, 3))).isGarbled);
  assert.ok(!(await openFile(Buffer.from(`${text}\0`))).isGarbled);
});

test("a file that holds no list is refused with its cause", async () => {
  const huge = zipSync({ "xl/workbook.xml": new Uint8Array(21_000_000) }, { level: 1 });
  const cases = {
    old_workbook: [Buffer.from("d0cf11e0a1b11ae1", "hex")],
    not_a_list: [
      zipSync({ "word/document.xml": strToU8("<a/>") }),
      strToU8("%PDF-1.7"),
      strToU8("<!DOCTYPE html><p>"),
    ],
    damaged_file: [workbook.subarray(0, 3000), zipSync({ "xl/workbook.xml": strToU8("<a>") })],
    file_too_large: [huge],
  };
  for (const [code, files] of Object.entries(cases))
    for (const file of files)
      await assert.rejects(
        openFile(file).then(() => readWorkbook(file)),
        { code },
      );
});

test("a published page and zip keep the teacher's text as text, and open again", async () => {
  const title = `</title><script>alert("$&")</script> & 'x'`;
  const link = new URLSearchParams({ board: '1 1\n"><b>', title });
  const game = "<!doctype html><head><title>Game</title></head><body><script>'<title></title>'</script>";
  const page = writePage(game, link, title);
  assert.equal(page.match(/<script/g).length, 1);
  assert.ok(page.endsWith("<script>'<title></title>'</script>"));
  const zip = writeScorm(game, link, title);
  for (const file of [strToU8(page), zip]) assert.deepEqual([...(await openFile(file)).link], [...link]);
  assert.ok(parseXml(strFromU8(unzipSync(zip)["imsmanifest.xml"])).root.text.includes(title));
  assert.deepEqual([fileName("../Unit 3: a/b?"), fileName("???")], ["Unit 3 a b", "lianliankan"]);
});

test("the longest link that gets a QR code makes one of version 30", () => {
  assert.equal(qrPicture("a".repeat(LONGEST_QR)).size, 137 + 8);
  assert.equal(qrPicture("a".repeat(LONGEST_QR + 1)), undefined);
});

test("the table names each faulty row, and columns and rows can be changed", () => {
  const row = (line, role, ...cells) => ({ line, role, cells });
  let table = {
    columns: [0, 2],
    rows: [
      row(1, "title", "# Unit 3"),
      row(2, "header", "Word", "Sound", "中文"),
      row(3, "pair", "cat", "/kæt/", "猫"),
      row(5, "pair", "dog"),
      row(6, "pair", "x", "", "字".repeat(201)),
    ],
  };
  assert.deepEqual(
    [...tables.review(table).faults],
    [
      [5, "one_side"],
      [6, "too_long"],
    ],
  );
  assert.deepEqual(
    [tables.titleOf(table), tables.columnsOf(table).map(({ name }) => name)],
    ["Unit 3", ["Word", "Sound", "中文"]],
  );
  table = tables.setRole(tables.setSide(table, 5, 1, " 狗 "), [6], "left_out");
  table = tables.addPairs({ ...table, columns: tables.chooseColumn(table.columns, 0, 2) }, [
    ["猫", "cat"],
    ["", ""],
  ]);
  assert.deepEqual(tables.review(table), {
    pairs: [
      ["猫", "cat"],
      ["狗", "dog"],
      ["猫", "cat"],
    ],
    faults: new Map(),
    repeats: [7],
  });
});
