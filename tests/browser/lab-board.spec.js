import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "./support/lab.js";

const FOLDER = new URL("../fixtures/cases/boards/", import.meta.url);
const BOARD = JSON.parse("[[1,2,0,3],[3,12,12,0],[0,2,1,0]]");

test.beforeEach(async ({ lab }) => {
  await lab.open({ board: "1 0 1" });
  await lab.tab("Board");
});

test("the editor places, erases, resizes and undoes, and its board can be played", async ({ lab }) => {
  await lab.side.getByLabel("Rows", { exact: true }).fill("2");
  await lab.page.keyboard.press("Enter");
  await lab.desk.getByRole("radio").nth(7).check();
  await lab.play([1, 0, 1, 1]);
  await lab.pick(1, 1);
  await lab.pick(0, 1);
  expect((await lab.exported()).join(" ")).toBe("1,7,1 7,0,0");
  await lab.desk.getByRole("radio", { name: "Eraser" }).check();
  await lab.pick(0, 0);
  await expect(lab.side).toContainText("odd count");
  await lab.press("Undo");
  await lab.side.getByLabel("Columns").fill("51");
  await lab.page.keyboard.press("Enter");
  await expect(lab.side).toContainText("Columns must be a whole number from 1 to 50.");
  await lab.press("Play this board");
  expect((await lab.state()).board.join(" ")).toBe("1,7,1 7,0,0");
  await lab.expectDrawnAsState();
});

test("the palette shows the tiles' pictures", async ({ lab }) => {
  const pictures = await lab.desk
    .locator("canvas")
    .evaluateAll((all) => all.map((canvas) => canvas.toDataURL()));
  expect(new Set(pictures).size).toBe(42);
});

test("every reference file opens, in each encoding", async ({ lab }) => {
  const files = readdirSync(FOLDER).map((name) => readFileSync(new URL(name, FOLDER)));
  const wide = `\ufeff${readFileSync(new URL("full-width.txt", FOLDER), "utf8")}`;
  // "地图" and a full-width comma, in GBK.
  const gbk = Buffer.from("\xb5\xd8\xcd\xbc\n1\xa3\xac2,0,3\n3,12,12,0\n0,2,1,0", "latin1");
  for (const file of [...files, Buffer.from(wide, "utf16le"), Buffer.from(wide, "utf16le").swap16(), gbk]) {
    await lab.press("Clear");
    await lab.openFile(file);
    await expect.poll(() => lab.exported()).toEqual(BOARD);
  }
  await expect(lab.side).toContainText("Line 1 was skipped as a title");
});

test("a board is pasted or dropped from any tab", async ({ lab, page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.evaluate(() => navigator.clipboard.writeText("4,5,\n5,4,"));
  await lab.tab("Search");
  await page.keyboard.press("ControlOrMeta+V");
  await expect(lab.side).toContainText("Every row ended with a separator");
  expect((await lab.exported()).join(" ")).toBe("4,5 5,4");

  await lab.tab("Mistakes");
  const dataTransfer = await page.evaluateHandle(() => {
    const transfer = new DataTransfer();
    transfer.items.add(new File(["ABBA"], "board.txt"));
    return transfer;
  });
  await lab.cell(0, 0).dispatchEvent("drop", { dataTransfer });
  await expect(lab.side).toContainText("Read a board of 1 × 4.");
});

test("a bad file names its line and leaves the board alone", async ({ lab }) => {
  for (const [text, message] of [
    ["1 2 3\n1 2\n1 2 3", "Line 2, column 4: this row's length is 2"],
    ["1 2 3\n1 <b> 3", 'Line 2, column 3: "<b>" is not a cell'],
    ["1 ".repeat(600_000), "larger than the limit of 1 MB"],
    ["0 -1 0", "Line 1, column 3: both -1 and 0 appear"],
  ]) {
    await lab.openFile(Buffer.from(text));
    await expect(lab.side.getByText(message)).toBeInViewport();
    expect(await lab.exported()).toEqual([[1, 0, 1]]);
  }
  await lab.side.getByRole("switch", { name: "-1 is empty" }).check();
  await expect(lab.side).toContainText("Read a board of 1 × 3.");
});

test("the position downloads as text and as a C array", async ({ lab }) => {
  expect(await lab.download("Download")).toBe("1 0 1\n");
  await lab.choose("Export", "C array");
  expect(await lab.download("Download")).toBe("int board[1][3] = {\n    {1, 0, 1},\n};\n");
});
