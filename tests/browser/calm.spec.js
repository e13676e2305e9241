// The play screen holds little, a win is let play, and a game starts in one tap.
import { expect, holdTime, PHONE, STILL_PHONE, test } from "./support/game.js";

test.use(STILL_PHONE);

const buttonsOf = (game) =>
  game.element
    .getByRole("button")
    .evaluateAll((all) => all.map((button) => button.ariaLabel ?? button.textContent));

test("the first board has three buttons, and plays on while the second load fails", async ({
  game,
  page,
}) => {
  const asked = [];
  await page.route("**/parts/rest-*", (route) => asked.push(route.request().url()) && route.abort());
  await game.open();
  expect([await buttonsOf(game), asked]).toEqual([["Pause", "Shuffle", "Hint"], []]);
  await game.playAny(2);
  expect((await game.state()).remaining).toBe(20);
  await game.press("Pause");
  await expect(game.element.getByRole("alert")).toContainText("could not be loaded");
  await game.press("Back", "Resume");
  await game.playAny();
  await page.unrouteAll();
  await game.reload();
  expect((await game.state()).remaining).toBe(18);
  await game.press("Pause");
  expect((await buttonsOf(game)).slice(1, 7)).toEqual([
    "Resume",
    "Restart",
    "New game",
    "Home",
    "Sound",
    "Menu",
  ]);
});

test("a shape starts in one tap, and the arcade goes from board to board across a reload", async ({
  game,
  page,
}) => {
  await game.open();
  await game.press("Home", "Relaxed");
  const shapes = await game.element.getByRole("group", { name: "Shapes" }).getByRole("button").count();
  expect(shapes).toBe(8);
  await game.press("Heart");
  expect((await game.state()).board[0].map(Math.sign).join("")).toBe("0110000110");
  expect((await buttonsOf(game)).filter((name) => name !== "Got it")).toEqual([
    "Pause",
    "Undo",
    "Shuffle",
    "Hint",
  ]);

  await game.press("Home", "Countdown", /^Arcade classic/);
  expect(await game.state()).toMatchObject({ rows: 9, cols: 16, gravity: "none" });
  await game.win();
  await game.reload();
  const pass = await holdTime(page);
  await game.press("Countdown", /Board 2 of 13/);
  await game.playAny();
  const bar = game.element.locator(".bar");
  await pass(589_000);
  await expect(bar).toHaveText("0:11");
  await expect(bar).not.toHaveAttribute("data-clock");
  await pass(2000);
  await expect(bar).toHaveAttribute("data-clock", "urgent");
  await game.press("Home", "Countdown", /Board 2 of 13/, "Resume");
  expect(await game.state()).toMatchObject({ remaining: 142, gravity: "down" });
  await game.win();
  await game.press("Next board");
  expect(await game.state()).toMatchObject({ remaining: 144, gravity: "up" });
});

test.describe("with motion", () => {
  test.use({ ...PHONE, deviceScaleFactor: 1, contextOptions: { reducedMotion: "no-preference" } });

  test("a win plays until a tap, and its card has one button and two icons", async ({ game, page }) => {
    await page.clock.install();
    await game.open({ rows: 2, cols: 4, kinds: 2 });
    await game.playAny();
    await page.clock.pauseAt(Date.now() + 60_000);
    await game.win();
    await page.clock.runFor(1000);
    const card = game.element.locator(".card");
    await expect(card).toHaveCount(0);
    await game.pick(0, 0);
    await expect(card).toHaveCount(1);
    await page.clock.resume();
    await expect(card.getByRole("button")).toHaveText(["Play again", "", ""]);
    expect((await game.state()).status).toBe("won");
  });
});
