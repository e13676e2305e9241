import { expect, holdTime, PHONE, test } from "./support/game.js";

test.use(PHONE);

test("Countdown: five minutes by default, items from combos, and a top ten", async ({ game, page }) => {
  await game.open();
  await game.press("Home", "Countdown");
  const pass = await holdTime(page);
  await game.press(/^Small/);
  await pass(9000);
  await game.startClock();
  await expect(game.element.getByRole("timer", { name: "Time left" })).toHaveText("5:00");
  await expect(game.button(/^Freeze/)).toBeHidden();
  await pass(30_000);
  await game.playAny(8);
  await game.press("Freeze (1 left)");
  await pass(7000);
  await game.win();
  await expect(game.element.locator(".card")).toContainText(/Time0:30.*Number 1 in your top ten/);
  await game.press("Home", "Countdown", "Top ten");
  await expect(game.element.getByRole("row")).toHaveText([/Small/, /^1\..*0:30/]);
});

test("New game offers stones, ice, a wall and other turns, and they have a record of their own, apart for help", async ({
  game,
}) => {
  await game.open();
  await game.press("New game", "Custom");
  for (const [group, choice] of [
    ["Size", "Small"],
    ["Stones", "Few"],
    ["Ice", "Many"],
    ["Paths round the outside", "Walled off"],
    ["Most turns in a path", "Any"],
  ])
    await game.choose(group, choice);
  await game.press("Start");
  const { stones, ice, ring, turns } = await game.state();
  expect([stones.length, ice.length > 10, ring, turns]).toEqual([4, true, false, "any"]);
  await expect(game.cell(...stones[0])).toHaveAttribute("aria-label", /^Stone,/);
  await expect(game.cell(...ice[0])).toHaveAttribute("aria-label", /under ice,/);
  await game.pick(...ice[0]);
  await expect(game.notice).toContainText("under ice");
  await game.win();
  await game.call("restart");
  await game.call("hint");
  await game.win();
  await game.press("Menu", "Records");
  await expect(game.element.getByRole("row")).toHaveText([
    "GameTimeScore",
    /^Small.*4 stones.*Any number of turns\d:\d\d\d+$/,
    /^Small.*4 stones.*Assisted\d/,
  ]);
});
