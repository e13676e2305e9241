import { expect, holdTime, STILL, test } from "./support/game.js";

test.use({ ...STILL, viewport: { width: 800, height: 600 } });

const TINY = { rows: 4, cols: 4, kinds: 4, seed: "look" };

test("the theme follows the system until it is chosen, and the look is remembered", async ({
  game,
  page,
}) => {
  await game.open(TINY);
  const pictures = [await game.picture()];
  await page.emulateMedia({ colorScheme: "dark" });
  await expect(game.element.locator(".game")).toHaveAttribute("data-theme", "dark");
  pictures.push(await game.picture());
  await game.set("Theme", "Light");
  await game.expectPicture(pictures[0]);
  for (const [group, choice] of [
    ["Background", "Lantern Fair"],
    ["Tiles", "Numbers"],
  ]) {
    await game.set(group, choice);
    pictures.push(await game.picture());
  }
  expect(new Set(pictures).size).toBe(4);
  await game.reload();
  await game.expectPicture(pictures[3]);
  await expect(game.cell(0, 0)).toHaveAttribute("aria-label", /^Tile \d, row 1, column 1$/);
});

test("with reduced motion, a shuffle is drawn at once", async ({ game, page }) => {
  await game.open(TINY);
  const before = await game.picture();
  await holdTime(page);
  await game.press("Shuffle");
  expect(await game.picture()).not.toBe(before);
});

test("the lesson moves no tile when it goes, and does not come back", async ({ game }) => {
  await game.openRelaxed();
  await expect(game.notice).toContainText("two turns or fewer");
  const place = await game.centre(0, 0);
  await game.press("Got it");
  expect(await game.centre(0, 0)).toEqual(place);
  await game.reload();
  await expect(game.notice).toHaveText("Relaxed");
});

test.describe("in a Chinese browser", () => {
  test.use({ locale: "zh-CN" });

  test("the page and its errors are in Chinese, until it is switched", async ({ game, page }) => {
    await game.open({ rows: 3, cols: 3 });
    await expect(game.notice).toContainText("发牌需要偶数张牌");
    await expect(page.locator("html")).toHaveAttribute("lang", "zh-CN");
    await expect(game.cell(0, 0)).toHaveAttribute("aria-label", /第 1 行，第 1 列$/);
    await game.press("菜单", "设置");
    await game.element.getByRole("combobox").selectOption("English");
    await game.press("Close");
    await expect(game.notice).toContainText("even number of tiles");
    await game.open();
    await expect(game.button("Hint")).toBeVisible();
  });
});

test("a game of pairs is offered no pictures", async ({ game }) => {
  await game.open({ pairs: "one,1\ntwo,2" });
  await game.press("Settings");
  const group = (name) => game.element.getByRole("group", { name, exact: true });
  await expect(group("Background")).toBeVisible();
  for (const name of ["Picture set", "Tiles"]) await expect(group(name)).toBeHidden();
});
