import { expect, test } from "./support/lab.js";

test.beforeEach(async ({ lab }) => {
  await lab.open({ board: "1 0 1" });
  await lab.tab("Board");
});

test("the editor shows its tiles, places, erases, resizes and undoes, and its board is saved or played", async ({
  lab,
}) => {
  const pictures = await lab.desk
    .locator("canvas")
    .evaluateAll((all) => all.map((canvas) => canvas.toDataURL()));
  expect(new Set(pictures).size).toBe(42);
  expect(await lab.download("Download")).toBe("1 0 1\n");
  await lab.choose("Export", "C array");
  expect(await lab.download("Download")).toContain("int board[1][3]");
  await lab.choose("Export", "Text");

  await lab.side.getByLabel("Rows", { exact: true }).fill("2");
  await lab.page.keyboard.press("Enter");
  await lab.desk.getByRole("radio").nth(8).check();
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

test("each doubt about a file is shown, and can be settled there", async ({ lab }) => {
  await lab.openFile(Buffer.from("0 -1 0"));
  await expect(lab.side.getByText("Line 1, column 3: both -1 and 0 appear")).toBeInViewport();
  await lab.side.getByRole("switch", { name: "-1 is a stone" }).check();
  expect(await lab.exported()).toEqual([[0, -1, 0]]);
  await lab.openFile(Buffer.from("0 -1 0 0"));
  await lab.side.getByRole("switch", { name: "-1 is empty" }).check();
  await expect(lab.side).toContainText("Read a board of 1 × 4.");

  await lab.openFile(Buffer.from("0 W -\n- W 0"));
  await expect(lab.side).toContainText('both "-" and 0 appear');
  await lab.choose("The symbol 0", "Tile");
  await lab.choose("The symbol W", "Stone");
  expect((await lab.exported()).join(" ")).toBe("1,-1,0 0,-1,1");

  await lab.openFile(Buffer.from("红 黄 蓝\n1 2 1"));
  await expect(lab.side.locator("[data-tone=doubt]")).toContainText("Is it a row?");
  await lab.side.getByRole("switch", { name: "Keep that line" }).check();
  expect(await lab.exported()).toHaveLength(2);

  await lab.openFile(Buffer.from("XXXXX\nX   X\nXXXXX"));
  await lab.side.getByRole("switch", { name: "Spaces are empty" }).check();
  await lab.press("Deal tiles on this shape");
  expect((await lab.exported()).join(" ")).toMatch(/^([12],){4}[12] [12],0,0,0,[12] /);

  await lab.openFile(Buffer.from("apple\t苹果\nuncle\t叔叔；舅舅\nice cream\t冰淇淋"));
  await expect(lab.button("Open it in the maker")).toBeVisible();
});

test("stones and rules reach the finders, the link and the game, and outlast a reload", async ({
  lab,
  page,
}) => {
  await lab.desk.getByRole("radio", { name: "Stone" }).check();
  await lab.pick(0, 1);
  await lab.side.getByLabel("Most turns").selectOption("3");
  await lab.side.getByLabel("Gravity").selectOption("left");
  await lab.side.getByRole("switch", { name: "ring" }).uncheck();
  await lab.reload();
  await lab.choose("Export", "Link");
  const link = await lab.side.locator(".lab-export textarea").inputValue();
  await lab.tab("Search");
  await expect(lab.story).toContainText("There is no path of at most 3 turns.");
  await page.goto(link);
  await expect
    .poll(() => lab.state())
    .toMatchObject({ stones: [[0, 1]], ring: false, turns: 3, gravity: "left" });
});

test("a judge's input is stepped through, query by query", async ({ lab }) => {
  await lab.openFile(
    Buffer.from("3 2\nXXX\nX X\n1 1 3 1\n1 2 3 2\n0 0 0 0\n1 2\nX\nX\n1 1 1 2\n0 0 0 0\n0 0\n"),
  );
  await expect(lab.side).toContainText("The judge expects: 3 segments.");
  await lab.press("Next query", "Next query");
  await expect(lab.side).toContainText("Board 2, query “1 1 1 2”");
  await expect(lab.element.getByRole("gridcell")).toHaveCount(2);
  expect(await lab.download("The whole expected output")).toContain("Pair 2: 1 segments.\n\nBoard #2:");
});
