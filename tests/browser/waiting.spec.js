// Every wait shows itself, ends, and can be tried again.
import { expect, STILL_PHONE, test } from "./support/game.js";

test.use(STILL_PHONE);

const PATIENCE_MS = 20_000;
const TINY = { board: "[[1,1,2,2]]" };

/** Holds back the downloads that match, until the function that it gives is called. */
async function holdBack(page, pattern) {
  let resolve;
  const promise = new Promise((release) => (resolve = release));
  await page.route(pattern, (route) => promise.then(() => route.continue()));
  return resolve;
}

test("a screen that hangs covers the board, and can be given up or tried again", async ({ game, page }) => {
  await page.clock.install();
  await game.open(TINY);
  const release = await holdBack(page, "**/parts/menu-*");
  const wait = game.element.locator(".wait");
  await game.press("Pause");
  await game.button("Menu").click();
  await expect(wait).toContainText("Loading…");
  await game.play([0, 0, 0, 1]);
  await game.cell(0, 0).evaluate((cell) => cell.click());
  await page.keyboard.press("s");
  expect(await game.state()).toMatchObject({ board: [[1, 1, 2, 2]], selected: null });
  await page.keyboard.press("Escape");
  await expect(wait).toBeHidden();

  await game.press("Pause");
  await game.button("Menu").click();
  await page.clock.fastForward(PATIENCE_MS);
  await expect(wait).toContainText("could not be loaded");
  release();
  await game.press("Try again");
  await expect(game.element.getByRole("dialog", { name: "Menu" })).toBeVisible();
});

test("a card whose script and module failed can be tried again", async ({ game, page }) => {
  await game.open(TINY);
  await page.route(/parts\/(result-|progress_bg)/, (route) => route.abort());
  await game.win();
  await expect(game.element.getByRole("alert")).toContainText("could not be loaded");
  await page.unrouteAll();
  await game.press("Try again");
  await expect(game.button("Play again")).toBeVisible();
});

test("a first board that is late says so, and starts when it comes", async ({ game, page }) => {
  await page.clock.install();
  const release = await holdBack(page, "**/parts/text_bg*");
  await page.goto("/?board=A+A");
  await expect(game.element.getByRole("status")).toHaveText("Loading…");
  await page.clock.fastForward(PATIENCE_MS);
  await expect(game.element.getByRole("alert")).toContainText("could not be loaded");
  release();
  await game.button("Try again").click();
  await expect(game.element.getByRole("gridcell")).toHaveCount(2);
});

test("a hint waits for the solver only so long, and the next one asks again", async ({ game, page }) => {
  await page.clock.install();
  const release = await holdBack(page, "**/parts/solver_bg*");
  await game.open(TINY);
  await game.press("Hint");
  await expect(game.notice).toContainText("Looking for a good pair");
  await page.clock.fastForward(PATIENCE_MS);
  await expect(game.notice).toContainText("may not lead to a win");
  release();
  await game.press("Hint");
  await expect(game.notice).toContainText("Try this pair");
});
