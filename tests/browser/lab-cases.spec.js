import { readFileSync } from "node:fs";
import { expect, test } from "./support/lab.js";

const fixture = (name) => readFileSync(new URL(`../fixtures/lab/v1-${name}`, import.meta.url), "utf8");

async function fill(lab, fields) {
  for (const [name, value] of Object.entries(fields)) {
    await lab.side.getByRole("spinbutton", { name }).fill(String(value));
  }
}

async function check(lab, answers) {
  await lab.side.getByRole("textbox").fill(answers);
  await lab.press("Check");
}

test.beforeEach(async ({ lab }) => {
  await lab.open();
  await lab.tab("Test cases");
  await fill(lab, { Seed: 1, Cases: 10, Rows: 5, Columns: 6 });
});

test("the downloads are version 1 of each format, as the native crate writes them", async ({ lab }) => {
  expect(await lab.download("Cases")).toBe(fixture("cases.txt"));
  expect(await lab.download("Answers")).toBe(fixture("answers.txt"));
  expect(await lab.download("Both as JSON")).toBe(fixture("cases.json"));
  expect(await lab.download("C++ starter")).toContain("vector<Cell> findPath(");
});

test("right answers pass as lines, as a JSON list and as the JSON file", async ({ lab }) => {
  const list = JSON.stringify(
    JSON.parse(fixture("cases.json")).cases.map(({ path }) => path),
    null,
    1,
  );
  for (const answers of [fixture("answers.txt"), list, fixture("cases.json")]) {
    await check(lab, "");
    await expect(lab.desk).toContainText("0 of 10 answers are right");
    await check(lab, answers);
    await expect(lab.desk).toHaveText("All 10 answers are right.");
  }
  await check(lab, `${fixture("answers.txt")}0`);
  await expect(lab.desk).toContainText("There are 11 answers for 10 cases");
});

test("the first wrong answer is shown on the board, and can be stepped through", async ({ lab }) => {
  const lines = fixture("answers.txt").split("\n");
  lines[5] = "3 0 0 4 0 4 3";
  lines[7] = "0";
  const before = await lab.picture();
  await lab.openFile(Buffer.from(`\ufeff${lines.join("\r\n")}`, "utf16le"));
  await expect(lab.desk).toContainText(
    "Case 6, from [0, 0] to [4, 3]: your path runs through the tile at [4, 0].",
  );
  await expect(lab.desk).toContainText("8 of 10 answers are right");
  await expect(lab.element.getByRole("gridcell")).toHaveCount(30);
  expect(await lab.picture()).not.toBe(before);
  await lab.press("Step through this case");
  await expect(lab.story).toContainText("Start at A, [0, 0]");
  await lab.tab("Test cases");
  await expect(lab.desk).toContainText("Case 6");
  await lab.press("Back to my board");
  await expect(lab.element.getByRole("gridcell")).toHaveCount(24);
});

test("the largest suite is made and checked, and a larger one is refused", async ({ lab }) => {
  await fill(lab, { Cases: 10_001 });
  await lab.press("Cases");
  await expect(lab.side).toContainText("Cases must be a whole number from 1 to 10000.");
  await fill(lab, { Cases: 10_000 });
  await lab.openFile(Buffer.from(await lab.download("Answers")));
  await expect(lab.desk).toHaveText("All 10000 answers are right.", { timeout: 60_000 });
});
