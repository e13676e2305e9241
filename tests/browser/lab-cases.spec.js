import { readFileSync } from "node:fs";
import { strToU8, unzipSync, zipSync } from "fflate";
import { expect, test } from "./support/lab.js";

const fixture = (name) => readFileSync(new URL(`../fixtures/lab/v1-${name}`, import.meta.url), "utf8");

async function check(lab, answers) {
  await lab.side.getByRole("textbox", { name: "One line a case" }).fill(answers);
  await lab.press("Check");
}

const SMALL = "cases,seed:1,count:10,rows:5,cols:6";

test("a second paste takes the first one's place, and an edit takes the mark away", async ({
  lab,
  page,
  context,
}) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await lab.open({ lab: SMALL });
  expect(await lab.download("Cases")).toBe(fixture("cases.txt"));
  const field = lab.side.getByRole("textbox", { name: "One line a case" });
  for (const [text, verdict] of [
    ["0\n".repeat(10).trim(), "3 of 10 answers"],
    [fixture("answers.txt"), "All 10 answers"],
  ]) {
    await page.evaluate((text) => navigator.clipboard.writeText(text), text);
    await field.press("ControlOrMeta+V");
    await expect(lab.side).toContainText(verdict);
    await expect(field).toHaveValue(text);
  }
  await field.fill("0");
  await expect(lab.side).not.toContainText("are right");
  await lab.side.getByRole("spinbutton", { name: "Cases" }).fill("10001");
  await expect(lab.side).toContainText("Cases must be a whole number from 1 to 10,000.");
});

test("the first wrong answer is shown on the board, and can be stepped through", async ({ lab }) => {
  await lab.open({ lab: SMALL });
  const lines = fixture("answers.txt").split("\n");
  lines[5] = "3 0 0 4 0 4 3";
  lines[7] = "0";
  const before = await lab.picture();
  await lab.openFile(Buffer.from(`\ufeff${lines.join("\r\n")}`, "utf16le"));
  await expect(lab.desk).toContainText("Case 6, from [0, 0] to [4, 3]: your path is blocked at [4, 0].");
  await expect(lab.side).toContainText("8 of 10 answers are right");
  await expect(lab.element.getByRole("gridcell")).toHaveCount(30);
  expect(await lab.picture()).not.toBe(before);
  await lab.press("Step through this case");
  await expect(lab.story).toContainText("Start at A, [0, 0]");
  await lab.tab("Test cases");
  await expect(lab.desk).toContainText("Case 6");
  await lab.press("Next case");
  await expect(lab.desk).toContainText("Case 8");
  await lab.tab("Search");
  await lab.press("Back to my board");
  await expect(lab.element.getByRole("gridcell")).toHaveCount(24);
});

test("a link opens one suite, and each check is reported to the host page", async ({ lab, page }) => {
  const suite = "cases,seed:7,count:20,rows:4,cols:5,ring:0,turns:3,stones:1,paths:0";
  await lab.open({ lab: suite });
  await expect(lab.side).toContainText(
    "20 cases of 4 × 5 · seed 7 · at most 3 turns · no ring · stones · yes or no",
  );
  const answers = await lab.download("Answers");
  await lab.open({ lab: suite, assignment: "" });
  await page.evaluate(() => {
    window.marks = [];
    document.addEventListener("lianliankan-marked", ({ detail }) => window.marks.push(detail));
  });
  await expect(lab.button("Answers").or(lab.side.getByRole("spinbutton"))).toHaveCount(0);
  await expect(lab.element.locator(".lab-head button")).toHaveCount(0);
  await check(lab, "NO\n".repeat(20));
  await expect(lab.side.locator(".lab-evidence")).toContainText("A right path");
  await expect(lab.side.locator(".lab-evidence")).not.toContainText("YES");
  await check(lab, answers.replaceAll("YES", "能连通").replaceAll("NO", "不能连通"));
  await expect
    .poll(() => page.evaluate(() => window.marks))
    .toMatchObject([{ mark: 0 }, { mark: 100, right: 20, count: 20, suite }]);
});

test("a teacher marks a class against hidden cases, and exports them for a judge", async ({ lab, page }) => {
  await lab.open({ lab: SMALL });
  await lab.tab("Teacher");
  const link = await lab.side.getByLabel("A link that opens").inputValue();
  expect(link).toContain(`#assignment=&lab=${SMALL},`);
  const cases = await lab.download("Make and download hidden cases");
  expect(cases).toMatch(/^lianliankan-cases 2 ring 1 turns 2 paths 1\n10\n/);
  await lab.reload();
  const answers = await lab.download("Answers");
  const files = {
    "李雷/answers.txt": strToU8(answers),
    "=韩梅梅.txt": strToU8(fixture("answers.txt")),
    "key.txt": strToU8(answers),
    Makefile: strToU8("all:"),
  };
  await lab.openFile(Buffer.from(zipSync(files)), "Open answer files", "class.zip");
  await lab.press("Remove key.txt");
  await expect(lab.side).toContainText(/2 students marked.*Full marks: 1.*passed over: 1Makefile/);
  expect(await lab.download("Download the table (CSV)")).toMatch(
    /^\ufeff"Student".*\r\n"'=韩梅梅.txt",\d.*\r\n"李雷",100,10,/,
  );

  const [download] = await Promise.all([page.waitForEvent("download"), lab.press("ICPC package")]);
  const packed = unzipSync(readFileSync(await download.path()));
  expect(Buffer.from(packed["data/secret/01.in"]).toString()).toBe(cases);
  await lab.press("=韩梅梅.txt");
  await expect(lab.desk).toContainText("Case 1,");

  await page.goto(link);
  await lab.press("Leave your students' link");
  await expect(lab.side).toContainText(/Cases from cases-hidden.*Mark the class/);
});
