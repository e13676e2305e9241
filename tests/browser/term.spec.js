// The second week: a class through an edit to its revision, and the library from one computer to another.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "./support/game.js";
import { box, expectAccessible, expectSides, open, step } from "./support/maker.js";
import { Pupil } from "./support/pupil.js";
import { ROOT } from "./support/server.js";

test.use({ contextOptions: { reducedMotion: "reduce" } });

const link = (page) => page.getByLabel("The whole activity is inside it").inputValue();
const press = (page, name) => page.getByRole("button", { name, exact: true }).click();
const titles = (page) => page.locator(".draft-list b");
const fileOf = (name, contents) => ({ name, mimeType: "text/plain", buffer: Buffer.from(contents) });

async function download(page, name) {
  const [file] = await Promise.all([page.waitForEvent("download"), press(page, name)]);
  return fileOf(file.suggestedFilename(), readFileSync(await file.path()));
}

/** A browser with storage of its own. */
async function device(browser, address) {
  const page = await browser.newPage({ locale: "en-US", reducedMotion: "reduce" });
  await page.goto(address);
  return page;
}

test("a class goes through an edit to its revision activity", async ({ game, page, browser }) => {
  await game.open("/#maker");
  await box(page).fill("Unit 3\ncat\t猫\ndog\t狗\nrecieve\t收到\nbee\t蜜蜂\nfish\t鱼");
  await step(page, "Publish");
  const first = await link(page);
  const [early, late] = [await device(browser, first), await device(browser, first)];
  const handIn = async (phone, name) => {
    await new Pupil(phone).finish();
    if (name) await phone.getByLabel("type your name").fill(name);
    return phone.getByLabel("Send this code").inputValue();
  };
  await new Pupil(early).pick("recieve", "狗");
  const codes = [await handIn(early, "li ming")];
  await new Pupil(late).pick("recieve", "猫");
  await new Pupil(late).pick("bee", "蜜蜂");

  await step(page, "Make");
  await page.getByLabel("Front of line 4", { exact: true }).fill("receive");
  await step(page, "Publish");
  const second = await link(page);
  for (const phone of [early, late]) {
    await phone.goto("about:blank");
    await phone.goto(second);
  }
  // One who had finished still has, under the same name. The other's slip and answer still count.
  await expect(early.getByLabel("Send this code")).toHaveValue(codes[0]);
  codes.push(await handIn(late, "张三"));
  await expect(new Pupil(late).result).toContainText("3 of 5");
  await early.getByLabel("type your name").fill("liming");
  codes.push(await handIn(early));

  // The results are read on a computer that has only the corrected link.
  await late.goto("about:blank");
  await late.goto(new URL("/#maker", first).href);
  await box(late).fill(second);
  await step(late, "Results");
  await late.getByLabel("Codes from the class").fill(codes.join("\n"));
  await late.getByLabel("Paste the pupils' names").fill("Li Ming\n张三\n王芳");
  await expect(late.getByRole("group", { name: "Is this one pupil?" }).getByRole("listitem")).toHaveText([
    "Li Ming",
    "li ming",
    "liming",
  ]);
  await expectAccessible(late);
  await press(late, "One pupil");
  await expect(late.locator("tbody bdi:first-child")).toHaveText(["张三", "Li Ming", "li ming", "liming"]);
  await expect(late.locator(".missing li")).toHaveText(["王芳"]);
  await expect(late.locator(".most-missed li")).toHaveText(["receive收到2/2", "cat猫1/2", "dog狗1/2"]);

  await press(late, "Make a revision activity");
  await early.goto("about:blank");
  await early.goto(await link(late));
  expect((await new Pupil(early).texts()).sort()).toEqual(["cat", "dog", "receive", "收到", "狗", "猫"]);
  expect(await handIn(early)).toMatch(/^LLK-liming-/);
  await press(late, "Library");
  await expect(titles(late)).toHaveText(["Revision: Unit 3", "Unit 3"]);

  // A list that is mended in its file comes as a new draft, which can take the class's work with it.
  await press(late, "New activity");
  await open(late, fileOf("mended.txt", "cat\t猫\ndog\t小狗\nreceive\t收到\nbee\t蜜蜂\nfish\t鱼"));
  await press(late, "Publish 5 pairs");
  await expect(late.getByRole("group", { name: "Is this a correction of “Unit 3”?" })).toBeVisible();
  await press(late, "Yes: keep the class's work");
  await early.goto("about:blank");
  await early.goto(await link(late));
  await expect(early.getByLabel("Send this code")).toHaveValue(codes[2]);
  await step(late, "Results");
  await expect(late.locator(".most-missed li").last()).toHaveText("dog小狗1/2");
  await Promise.all([early.close(), late.close()]);
});

test("a library is searched, combined, taken out, and moved with its results to another computer", async ({
  game,
  page,
  browser,
}) => {
  await game.open("/#maker");
  const lists = [fileOf("Signs.txt", "=1+1\ttwo\n-ing\t进行\n"), fileOf("Pets.txt", "cat\t猫\ndog\t狗\n")];
  for (const files of [lists, lists[0]]) {
    await open(page, files);
    await expect(page.getByLabel("Title")).toHaveValue(files === lists ? "Pets" : "Signs");
    await expect(page.locator(".progress")).toHaveCount(0);
  }
  // Even once it has been corrected.
  await page.getByLabel("Back of line 1", { exact: true }).fill("Two");
  await open(page, lists[1]);
  await expect(page.getByLabel("Title")).toHaveValue("Pets");
  await expect(page.locator(".progress")).toHaveCount(0);
  await open(page, lists[0]);
  await expectSides(page, ["=1+1", "Two", "-ing", "进行"]);
  await page.getByLabel("Back of line 1", { exact: true }).fill("two");
  await step(page, "Results");
  const report = (name) =>
    page.getByLabel("Open Moodle's report").setInputFiles(join(ROOT, "tests/fixtures", name));
  await report("pairs/workbook.xlsx");
  await expect(page.locator(".remarks .fault")).toContainText("holds no answers from this game");
  await report("moodle/en-all.xlsx");
  await expect(page.getByText("4 pupils, with an average of 59%")).toBeVisible();

  await press(page, "Library");
  await expect(titles(page)).toHaveText(["en-all", "Signs", "Pets"]);
  await page.getByLabel("Search").fill("狗");
  await expect(titles(page)).toHaveText(["Pets"]);
  await press(page, "More for Pets");
  await page.getByLabel("Title").fill("Animals");
  await press(page, "Rename");
  await press(page, "Duplicate");
  await expect(titles(page)).toHaveCount(2);
  await expectAccessible(page);
  await page.getByLabel("Choose Animals (copy)").check();
  await page.getByLabel("Search").fill("signs");
  await page.getByLabel("Choose Signs").check();
  await press(page, "More for Signs");
  const csv = await download(page, "Download CSV");
  expect(String(csv.buffer)).toContain(`"'=1+1"`);
  await press(page, "Combine 2 lists");
  await expectSides(page, ["cat", "猫", "dog", "狗", "=1+1", "two", "-ing", "进行"]);
  await press(page, "Library");
  await expect(titles(page)).toHaveCount(5);
  const backup = await download(page, "Download a backup");

  const home = await device(browser, page.url());
  await open(home, csv);
  await expectSides(home, ["=1+1", "two", "-ing", "进行"]);
  await open(home, [fileOf("cut.json", backup.buffer.subarray(0, -99)), backup, backup]);
  await expect(home.locator(".backup .remarks p")).toHaveText([
    /^cut.json was left out. This backup is damaged/,
    "5 activities were added or updated.",
    "5 activities were here already.",
  ]);
  await home.reload();
  await press(home, "Library");
  await expect(titles(home)).toHaveCount(6);
  await home
    .getByRole("listitem")
    .filter({ hasText: "Has results" })
    .getByRole("button", { name: "Open" })
    .click();
  await step(home, "Results");
  await expect(home.getByText("4 pupils, with an average of 59%")).toBeVisible();
  await home.close();
});
