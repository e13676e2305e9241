import { expect, PHONE, test } from "./support/game.js";

test.use({ ...PHONE, timezoneId: "Asia/Shanghai" });

const card = (game) => game.element.locator(".card");

test("the calendar gives one board for a local date, and its card the streak and a line to share", async ({
  game,
  page,
}) => {
  await page.clock.setFixedTime("2026-12-24T15:30:00Z");
  await game.open();
  await game.press("Home", /^Daily/);
  // The calendar is left open over midnight.
  await page.clock.setFixedTime("2026-12-24T16:30:00Z");
  await game.press("Start");
  const first = await game.state();
  expect(first).toMatchObject({ rows: 12, cols: 8, gravity: "right", stones: [], ice: [] });
  expect(first.board[0]).toEqual([4, 14, 1, 4, 14, 9, 5, 11]);
  await game.win();
  await expect(card(game)).toContainText("1-day streak");
  await game.press("Share");
  const [line, link] = (await game.element.getByLabel("Your result").inputValue()).split("\n");
  expect(line).toMatch(/^Lianliankan Daily 2026-12-25 · ⏱ \d:\d\d · \d+ points$/);
  expect(link).toMatch(/\/#daily=2026-12-25$/);
  await game.press("Challenge a friend");
  await expect(game.element.getByLabel("Your name (optional)")).toBeVisible();

  // The next day opens at home. A missed day is made up, and auto-play says that it does not count.
  await page.clock.setFixedTime("2026-12-26T03:00:00Z");
  await game.open();
  await expect(game.button(/^Daily/)).toContainText("1-day streak");
  await game.press(/^Daily/, "Make up December 24");
  await game.win();
  await expect(card(game)).toContainText(/Day made up.*2 of 31.*5 more Dailies/);
  await game.press("Today's Daily", "Home", /^Daily/);
  for (const day of ["December 24, cleared on a later day", "December 25, cleared"])
    await expect(game.button(day)).toBeVisible();
  await expect(game.button(/^December 27,/)).toBeDisabled();
  // In the United States the week begins on Sunday.
  const [saturday, sunday] = await Promise.all(
    [5, 6].map((day) => game.button(RegExp(`^December ${day},`)).boundingBox()),
  );
  expect(sunday.y).toBeGreaterThan(saturday.y);
  await game.press("Start");
  const { remaining } = await game.state();
  await game.press("Menu", "Auto-play");
  await expect.poll(async () => (await game.state()).remaining).toBeLessThan(remaining);
  await game.press("Stop");
  await expect(game.notice).toContainText("Auto-play does not count toward the streak");
});
