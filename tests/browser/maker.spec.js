// The maker: what it reads, keeps and adds up. packaged/published.spec.js has what it publishes.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "./support/game.js";
import { box, expectAccessible, expectSides, open, reloadOnceStored, step } from "./support/maker.js";
import { Pupil } from "./support/pupil.js";
import { ROOT } from "./support/server.js";

const FOUR = ["apple", "苹果", "uncle", "叔叔；舅舅", "ice cream", "冰淇淋", "well, then", "那么"];
const TWO_SENSES = "sol: sun, star\nmar: sea, ocean\nluz: light, lamp\npan: bread, loaf";

const offerIn = (page) => page.getByRole("group", { name: "Other rows can be read the same way" });

test("a worksheet's notes and a guessed layout are shown until the teacher has seen them", async ({
  game,
  page,
}) => {
  await game.open("/#maker");
  const pairs = "1. gato - cat\n2. perro - dog\n3. pez - fish\n4. vaca - cow\n5. oso - bear\n6. ave - bird";
  const sides = ["gato", "cat", "perro", "dog", "pez", "fish", "vaca", "cow", "oso", "bear", "ave", "bird"];
  await box(page).fill(`${pairs}\n\nMrs Díaz - room 12`);
  const passed = page.getByRole("group", { name: "These lines were passed over" });
  await expect(passed).toContainText("Mrs Díaz · room 12");
  await expectSides(page, sides);
  await expectAccessible(page);
  await passed.getByRole("button", { name: "Use them as pairs" }).click();
  await box(page).pressSequentially("b");
  await expectSides(page, [...sides, "Mrs Díaz", "room 12b"]);
  await expect(passed).toBeHidden();

  await box(page).fill("apple苹果 cat猫\ndog狗 bee蜜蜂");
  const guessed = page.getByRole("group", { name: "layout had to be guessed" });
  await expectSides(page, ["apple", "苹果", "cat", "猫", "dog", "狗", "bee", "蜜蜂"]);
  await guessed.getByRole("button", { name: "This is what I meant" }).click();
  await reloadOnceStored(game, page);
  await expectSides(page, ["apple", "苹果", "cat", "猫", "dog", "狗", "bee", "蜜蜂"]);
  await expect(guessed).toBeHidden();
});

test("the other rows follow one that is mended, offline too, and stay so after a reload", async ({
  game,
  page,
  context,
}) => {
  await game.open("/#maker");
  await box(page).fill(TWO_SENSES);
  await expectSides(page, [
    "sol",
    "sun, star",
    "mar",
    "sea, ocean",
    "luz",
    "light, lamp",
    "pan",
    "bread, loaf",
  ]);
  await context.setOffline(true);
  await page.locator(".back > input").first().click();
  await page.keyboard.press("End");
  for (const _ of ", star") await page.keyboard.press("Backspace");
  const offer = offerIn(page);
  await expect(offer.locator("bdi")).toHaveText(["mar", "sea", "luz", "light", "pan", "bread"]);
  await expectAccessible(page);
  await offer.getByRole("button", { name: "Change them" }).click();
  const meant = ["sol", "sun", "mar", "sea", "luz", "light", "pan", "bread"];
  await expectSides(page, meant);
  await expect(page.getByRole("group", { name: "Rows changed: 3" }).getByRole("button")).toBeFocused();
  await page.keyboard.press("Enter");
  await expectSides(page, ["sol", "sun", "mar", "sea, ocean", "luz", "light, lamp", "pan", "bread, loaf"]);

  await page.locator(".back > input").nth(1).fill("sea");
  await offer.getByRole("button", { name: "Change them" }).click();
  await context.setOffline(false);
  await reloadOnceStored(game, page);
  await expectSides(page, meant);
});

test("an offer to mend the other rows lapses when another tab changes the list", async ({
  game,
  page,
  context,
}) => {
  await game.open("/#maker");
  await box(page).fill(TWO_SENSES);
  await page.locator(".back > input").first().fill("sun");
  const offer = offerIn(page);
  await expect(offer).toBeVisible();
  const other = await context.newPage();
  await other.goto(page.url());
  await other.locator(".back > input").nth(1).fill("the sea");
  // Under test, every tab has the focus all the time.
  await expect(async () => {
    await page.evaluate(() => dispatchEvent(new Event("focus")));
    expect(await page.locator(".back > input").nth(1).inputValue()).toBe("the sea");
  }).toPass();
  await expect(offer).toBeHidden();
});

test("a list is read from a workbook, a GBK file, or lines that take turns", async ({ game, page }) => {
  await game.open();
  await game.press("Home", "Make an activity");
  await open(page, join(ROOT, "tests/fixtures/pairs/workbook.xlsx"));
  await expectSides(page, FOUR);
  await open(page, {
    name: "unit.csv",
    mimeType: "text/csv",
    buffer: Buffer.from("612cc6bbb9fb0d0a622cc3a8", "hex"),
  });
  await expectSides(page, ["a", "苹果", "b", "猫"]);
  await box(page).fill("dog\nHund\ncat\nKatze");
  await page
    .getByRole("group", { name: "Where do the sides part?" })
    .getByRole("button", { name: /A new line.*dog Hund/ })
    .click();
  await expectSides(page, ["dog", "Hund", "cat", "Katze"]);
  await open(page, {
    name: "wide.txt",
    mimeType: "text/plain",
    buffer: Buffer.from("a\t苹果\nb\t猫", "utf16le"),
  });
  await expect(page.locator(".remarks")).toContainText("wide.txt was left out");
  await page.getByLabel("Read the file as").selectOption("utf-16le");
  await expectSides(page, ["a", "苹果", "b", "猫"]);
  await game.press("Library");
  await expect(page.locator(".draft-list li")).toHaveCount(3);
});

test("a workbook's pictures are offered as a side", async ({ game, page }) => {
  await game.open("/#maker");
  await open(page, join(ROOT, "tests/fixtures/pairs/pictures.xlsx"));
  await expectSides(page, ["red", "红色", "blue", "蓝色", "green", "绿色"]);
  await page.getByRole("button", { name: /Columns 1 and 3/ }).click();
  await expect(page.locator(".side.back img")).toHaveCount(3);
});

test("a line with one side holds up publishing, and the mended draft survives a reload", async ({
  game,
  page,
}) => {
  await game.open("/#maker");
  await box(page).fill("Animals\ncat\t猫\ndog\nbee\t蜜蜂");
  await expect(page.locator(".remarks")).toContainText("Line 3 is not a pair");
  await expectAccessible(page);
  await step(page, "Publish");
  await expect(page.getByRole("alert")).toContainText("Line 3");
  await game.press("Back to editing");
  await page.getByLabel("Back of line 3", { exact: true }).fill("狗");
  await game.press("Swap fronts and backs");
  await expect(page.locator(".preview").getByRole("gridcell", { name: /^狗/ })).toBeVisible();
  await page.reload();
  await expectSides(page, ["猫", "cat", "狗", "dog", "蜜蜂", "bee"]);
  await expect(page.getByLabel("Title")).toHaveValue("Animals");
});

test("pairs that look misread are shown, until they are mended, left out or confirmed", async ({
  game,
  page,
}) => {
  await game.open("/#maker");
  await box(page).fill("cat\t猫\ndog\t狗 bird 鸟\nbee (insect\t蜜蜂\nfox\t狐狸\nowl\t猫头鹰");
  await expect(page.getByRole("group", { name: "Lines 2, 3 may be misread" })).toContainText("狗 bird 鸟");
  await expectAccessible(page);
  await page.getByLabel("Front of line 3", { exact: true }).fill("bee");
  await page.getByRole("group", { name: "Line 2 may be misread" }).getByText("Leave it out").click();
  await expect(page.locator(".warning, .oddity")).toHaveCount(0);

  await game.press("Library", "New activity");
  const prose = "When the bell rang, we ran.\nAs it was wet, we came back.\nOnce we were dry, we ate.";
  await box(page).fill(prose);
  await page.getByRole("group", { name: "These do not look like pairs" }).getByText("what I meant").click();
  await box(page).fill(`${prose}\n`);
  await expect(page.locator(".rows li")).toHaveCount(3);
  await expect(page.locator(".warning, .oddity")).toHaveCount(0);
});

test("a faulty line far down a list is shown, and stays while it is mended", async ({ game, page }) => {
  await game.open("/#maker");
  await box(page).fill(Array.from({ length: 60 }, (_, n) => `word ${n}\t${n === 49 ? "" : n}`).join("\n"));
  const back = page.getByRole("textbox", { name: "Back of line 50" });
  await back.pressSequentially("mended");
  await back.press("Escape");
  await expect(back).toHaveValue("mended");
  await expect(page.locator(".rows li")).toHaveCount(13);
  await expect(page.locator(".remarks")).toHaveText("60 pairs, in 8 rounds.");
});

test("a picture becomes a side, and a list too large for a link points to the file", async ({
  game,
  page,
}) => {
  await game.open("/#maker");
  const picture = (name, file) => ({ name, mimeType: "image/png", buffer: readFileSync(join(ROOT, file)) });
  await open(page, [
    picture("board.png", "www/public/icon-maskable.png"),
    picture("broken.png", "README.md"),
    { name: "Thumbs.db", mimeType: "application/octet-stream", buffer: Buffer.from("d0cf11e0", "hex") },
    picture("red_tile.png", "www/public/icon-512.png"),
    { name: "old.xls", mimeType: "application/vnd.ms-excel", buffer: Buffer.from("d0cf11e0", "hex") },
  ]);
  await expect(page.locator(".remarks .fault")).toHaveText([
    /^old.xls was left out/,
    /^broken.png was left out/,
  ]);
  await expectSides(page, ["board", "board", "red tile", "red tile"]);
  await step(page, "Publish");
  await expect(page.getByRole("region", { name: "Link and QR code" })).toContainText("too large for a link");
  const [file] = await Promise.all([page.waitForEvent("download"), game.press("Download the SCORM zip")]);
  await game.press("Library", "New activity");
  await open(page, await file.path());
  await expect(page.locator(".side img")).toHaveCount(2);
});

test("the maker opens though its storage never answers, and a failed download can be tried again", async ({
  game,
  page,
}) => {
  await page.addInitScript(() => {
    indexedDB.open = () => ({});
  });
  await game.open("/#maker");
  await expect(page.getByRole("alert")).toContainText("not keeping drafts", { timeout: 15_000 });
  await page.evaluate(() => delete indexedDB.open);
  await game.press("Try again");
  await expect(page.getByText("not keeping drafts")).toBeHidden();

  await page.route(/encoding.*\.wasm/, (route) => route.abort(), { times: 1 });
  await open(page, join(ROOT, "tests/fixtures/cases/lists/tabs.txt"));
  await expect(page.locator(".remarks")).toContainText("could not be loaded");
  await game.press("Try again");
  await expectSides(page, FOUR);
});

test("the browser asks before it leaves an edit that is not yet stored, and only then", async ({
  game,
  page,
}) => {
  const asked = [];
  page.on("dialog", (dialog) => {
    asked.push(dialog.type());
    dialog.dismiss();
  });
  await game.open("/#maker");
  await box(page).click();
  // Another transaction keeps the store busy, as a slow disk would.
  await page.evaluate(() => {
    window.isBusy = true;
    indexedDB.open("lianliankan-maker").onsuccess = ({ target }) => {
      const store = target.result.transaction("drafts", "readwrite").objectStore("drafts");
      const goOn = () => window.isBusy && Object.assign(store.count(), { onsuccess: goOn });
      goOn();
    };
  });
  await box(page).fill("cat\t猫\ndog\t狗");
  await page.evaluate(() => void setTimeout(() => location.reload()));
  await expect.poll(() => asked).toEqual(["beforeunload"]);
  await page.evaluate(() => delete window.isBusy);
  await reloadOnceStored(game, page);
  await expectSides(page, ["cat", "猫", "dog", "狗"]);
  expect(asked).toHaveLength(1);
});

test("the empty preview asks for pairs only where there are too few", async ({ game, page }) => {
  await game.open("/#maker");
  const frame = page.locator(".preview .frame");
  await expect(frame).toHaveAttribute("data-empty", /Add two pairs/);
  await box(page).fill(Array.from({ length: 1001 }, (_, at) => `word${at}\t词${at}`).join("\n"));
  await expect(frame).toHaveAttribute("data-empty", "");
});

test("when two tabs change one draft, the later goes on with one copy, and says so", async ({
  game,
  page,
  context,
}) => {
  await game.open("/#maker");
  await box(page).fill("cat\t猫\ndog\t狗");
  await game.press("Library");
  await expect(page.locator(".draft-list li")).toHaveCount(1);
  const other = await context.newPage();
  await other.goto(new URL("/#maker", page.url()).href);
  await other.getByLabel("Title").fill("There");
  await other.getByRole("button", { name: "Library" }).click();
  await expect(other.locator(".draft-list b")).toHaveText(["There"]);
  await step(page, "Make");
  await page.getByLabel("Title").fill("Here");
  await expect(page.getByRole("alert")).toContainText("changed in another tab");
  await page.getByLabel("Title").fill("Here again");
  await game.press("Library");
  await expect(page.locator(".draft-list b")).toHaveText(["Here again", "There"]);
});

test("a pupil's code, pasted in a chat, gives the class table and a CSV", async ({ game, page, context }) => {
  await game.open("/#maker");
  await box(page).fill("=1+1\t2\ncat\t猫\ndog\t狗");
  await step(page, "Publish");
  await expectAccessible(page);
  const phone = await context.newPage();
  await phone.goto(await page.getByLabel("The whole activity is inside it").inputValue());
  const pupil = new Pupil(phone);
  await pupil.pick("=1+1", "猫");
  await pupil.finish();
  await phone.getByLabel("type your name").fill("=李明");
  await expectAccessible(phone);
  const code = await phone.getByLabel("Send this code").inputValue();

  await step(page, "Results");
  await page
    .getByRole("textbox", { name: "Codes from the class" })
    .fill(`李明 20:14\n老师好，${code}。\nLLK-Bo-1ABC`);
  await expect(page.locator(".wide > .remarks")).toContainText("1 pupil, with an average of 33%");
  await expect(page.locator(".wide > .remarks")).toContainText("LLK-Bo-1ABC");
  await expect(page.locator(".most-missed li")).toHaveText(["=1+121/1", "cat猫1/1"]);
  await expectAccessible(page);
  const [file] = await Promise.all([page.waitForEvent("download"), game.press("Download CSV")]);
  expect(readFileSync(await file.path(), "utf8")).toMatch(
    /"'=1\+1 → 2".*\r\n"'=李明",33,1,\d+,1,33,0,0,1\r\n$/,
  );
});
