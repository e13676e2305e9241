import { expect, Game, PHONE, test } from "./support/game.js";

test.use({ ...PHONE, timezoneId: "Asia/Shanghai" });

const card = (game) => game.element.locator(".card");

async function openOn(game, time, address) {
  await game.page.clock.setFixedTime(time);
  await game.open(address);
}

test("one board for a local date, and a streak that a missed day ends", async ({ game, page }) => {
  await openOn(game, "2026-12-24T16:30:00Z");
  await game.press("Home", /^Daily/, "Start");
  const first = await game.state();
  expect(first).toMatchObject({ rows: 12, cols: 8, gravity: "right", stones: [], ice: [] });
  expect(first.board[0]).toEqual([4, 14, 1, 4, 14, 9, 5, 11]);
  for (const [time, streak] of [
    ["2026-12-25T15:00:00Z", 1],
    ["2026-12-26T03:00:00Z", 2],
    ["2026-12-28T03:00:00Z", 1],
  ]) {
    await game.press("Home", /^Daily/);
    // The calendar is left open over midnight.
    await page.clock.setFixedTime(time);
    await game.element.locator(".today .primary").click();
    await game.win();
    await expect(card(game)).toContainText(`${streak}-day streak`);
  }
});

test("the next day opens at home, and a past day or auto-play says that it does not count", async ({
  game,
}) => {
  await openOn(game, "2027-01-05T03:00:00Z");
  await game.press("Home", /^Daily/, "Start");
  await game.win();
  await openOn(game, "2027-01-06T03:00:00Z");
  await expect(game.button(/^Daily/)).toContainText("1-day streak");
  await game.press(/^Daily/, /^January 4,/);
  await game.win();
  await expect(card(game)).toContainText("adds nothing to the streak");
  await game.press("Calendar");
  for (const day of ["January 4, cleared on a later day", "January 5, cleared"])
    await expect(game.button(day)).toBeVisible();
  await expect(game.button(/^January 7,/)).toBeDisabled();
  await game.press("Start");
  const { remaining } = await game.state();
  await game.press("Menu", "Auto-play");
  await expect.poll(async () => (await game.state()).remaining).toBeLessThan(remaining);
  await game.press("Stop");
  await game.win();
  await expect(card(game)).toContainText("Auto-play does not count toward the streak");
});

test("sharing gives a line of result and a short link to the date", async ({ game, context }) => {
  await openOn(game, "2027-02-03T03:00:00Z");
  await game.press("Home", /^Daily/, "Start");
  const { board } = await game.state();
  await game.win();
  await game.press("Share");
  const [line, link] = (await game.element.getByRole("textbox").inputValue()).split("\n");
  expect(line).toMatch(/^Lianliankan Daily 2027-02-03 · ⏱ \d:\d\d · \d+ points$/);
  expect(link).toMatch(/\/#daily=2027-02-03$/);

  await game.page.goto("/icon.svg");
  await game.page.evaluate(() => localStorage.clear());
  const friend = await new Game(await context.newPage()).open(`${link}。快来玩`);
  expect((await friend.state()).board).toEqual(board);
  await friend.open("/#daily=2027-03-01");
  await expect(friend.notice).toContainText("is not out yet");
});
