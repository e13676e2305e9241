import { expect, holdTime, PHONE, test } from "./support/game.js";

test.use(PHONE);

async function openMode(game, mode) {
  await game.press("New game");
  await game.choose("Mode", mode);
}

test("Journey: time is won back, help is limited, stars unlock the next level and are kept", async ({
  game,
  page,
}) => {
  await game.open();
  await openMode(game, "Journey");
  await expect(game.button(/^Level \d+,/)).toHaveCount(24);
  await expect(game.button("Level 2, locked")).toBeDisabled();
  const pass = await holdTime(page);
  await game.press(/^Level 1,/);
  const time = game.element.locator(".time dd");
  await expect(time).toHaveText("0:40");
  await game.playAny();
  await expect(time).toHaveText("0:42");
  await game.win();
  await expect(game.element.getByRole("img", { name: "3 of 3 stars" })).toBeVisible();

  await game.press("Next level", "Shuffle (2 left)", "Shuffle (1 left)");
  await expect(game.button("Shuffle (0 left)")).toBeDisabled();
  await game.element.evaluate((element) =>
    element.addEventListener("lianliankan-lost", ({ detail }) => (window.lost = detail.state.status)),
  );
  await pass(600_000);
  await expect(game.element.locator(".card")).toContainText("Time is up");
  expect(await page.evaluate(() => window.lost)).toBe("lost");
  await game.press("Try again", "Hint (3 left)");
  await game.win();
  await expect(game.element.getByRole("img", { name: "2 of 3 stars" })).toBeVisible();

  await game.reload();
  await openMode(game, "Journey");
  for (const name of ["Level 1, 3 of 3 stars", "Level 2, 2 of 3 stars", "Level 3, 0 of 3 stars"])
    await expect(game.button(name)).toBeEnabled();
});

test("a look in the lab costs a level its third star", async ({ game }) => {
  await game.open();
  await openMode(game, "Journey");
  await game.press(/^Level 1,/, "Lab", /^Back/);
  await game.win();
  await expect(game.element.getByRole("img", { name: "2 of 3 stars" })).toBeVisible();
});

test("a timed game comes back paused, and the relaxed one waits for its player", async ({ game, page }) => {
  await game.open();
  await game.playAny();
  await openMode(game, "Journey");
  const pass = await holdTime(page);
  await game.press(/^Level 1,/);
  await pass(5000);
  await game.reload();
  const { status, elapsed_ms } = await game.state();
  expect([status, elapsed_ms >= 5000]).toEqual(["paused", true]);
  await openMode(game, "Relaxed");
  await game.press("Continue");
  expect((await game.state()).remaining).toBe(118);
});

test.describe("far from Greenwich", () => {
  test.use({ timezoneId: "Asia/Shanghai" });

  test("Daily: one board for a local date, and a streak that a missed day ends", async ({ game, page }) => {
    await game.open();
    await page.evaluate(() => {
      const RealDate = Date;
      window.Date = class extends RealDate {
        constructor(...values) {
          super(...(values.length > 0 ? values : [window.fakeNow ?? RealDate.now()]));
        }
      };
    });
    const startOn = async (time) => {
      await page.evaluate((now) => (window.fakeNow = now), time);
      await openMode(game, "Daily");
      await game.press("Start");
      return game.state();
    };
    const first = await startOn("2026-12-31T16:30:00Z");
    expect(first).toMatchObject({ rows: 12, cols: 8, gravity: "split-horizontal" });
    expect(first.board[0]).toEqual([16, 1, 9, 10, 1, 14, 7, 2]);
    for (const [time, streak] of [
      ["2027-01-01T15:00:00Z", 1],
      ["2027-01-02T03:00:00Z", 2],
      ["2027-01-04T03:00:00Z", 1],
    ]) {
      await startOn(time);
      await game.win();
      await expect(game.element.locator(".card")).toContainText(`${streak}-day streak`);
    }
  });
});

test("records keep the best, and assisted games apart", async ({ game, page }) => {
  await game.open({ preset: "small" });
  const pass = await holdTime(page);
  for (const [seconds, isAssisted] of [
    [70, false],
    [90, false],
    [30, true],
  ]) {
    await game.press("Restart");
    await pass(seconds * 1000);
    if (isAssisted) await game.press("Hint");
    await game.win();
  }
  await game.press("Menu", "Records");
  await expect(game.element.getByRole("table")).toHaveText([
    /^Game.*Small1:10\d+$/,
    /^Assisted.*Small0:30\d+$/,
  ]);
});
