// What a visit opens on, and the way between screens.
import { expect, STILL_PHONE, test } from "./support/game.js";

test.use(STILL_PHONE);

const home = (game) => game.element.getByRole("region", { name: "Home" });

test("a first visit is a live board with no clock, whose guide blocks no move", async ({ game }) => {
  await game.open();
  expect(await game.state()).toMatchObject({ rows: 6, cols: 4, status: "playing" });
  await expect(game.element.locator(".time")).toBeHidden();
  for (const lesson of ["A straight line", "turn a corner", "round the outside"]) {
    await expect(game.notice).toContainText(lesson);
    await expect(game.spoken).toContainText("Hint:");
    // Not the pair that the guide points at.
    await game.play((await game.call("moves")).at(-1));
    if (lesson === "turn a corner") await game.reload();
  }
  await expect(game.notice).toContainText("Now clear the board");
  await game.win();
  await expect(game.element.locator(".card")).not.toContainText("Assisted");
  await game.press("Play level 1");
  await expect(game.notice).toContainText("Level 1");
});

test("an unfinished game resumes, and a finished one leads home", async ({ game, page }) => {
  await game.openRelaxed();
  await game.playAny();
  await page.clock.setFixedTime(Date.now() + 30 * 86_400_000);
  await game.reload();
  await expect(game.button("Hint")).toBeVisible();
  await game.win();
  await game.reload();
  await expect(home(game)).toBeVisible();
  await expect(game.button(/^Continue/)).toBeHidden();
  await page.keyboard.press("Escape");
  await expect(home(game)).toBeVisible();
  await game.open({ seed: "a link" });
  await expect(home(game)).toBeHidden();
});

test("the browser's Back leaves one screen at a time, and then the site", async ({ game, page }) => {
  await page.goto("/icon.svg");
  await game.open();
  await game.win();
  await game.reload();
  await game.press(/^Journey/, /^Album/);
  await page.goBack();
  await expect(game.element.getByRole("region", { name: "Album" })).toBeHidden();
  await expect(game.button(/^Level 1,/)).toBeVisible();
  await page.goBack();
  await expect(home(game)).toBeVisible();
  await page.goBack();
  await expect(page).toHaveURL(/icon\.svg$/);
});

test("Relaxed can hide its clock", async ({ game }) => {
  await game.openRelaxed();
  await expect(game.element.getByRole("timer", { name: "Time used" })).toBeVisible();
  await game.set("Clock in Relaxed games", "Off");
  await game.reload();
  await expect(game.element.locator(".time")).toBeHidden();
});
