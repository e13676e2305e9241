import { expect, holdTime, PHONE, test } from "./support/game.js";

test.use(PHONE);

const starsOnCard = (game) => game.element.locator(".card").getByRole("img");

/** Opens the map, for a player with three stars on each level before this one. */
async function reach(game, level) {
  const stars = Object.fromEntries(Array.from({ length: level - 1 }, (_, index) => [index + 1, 3]));
  await game.page.goto("/icon.svg");
  await game.page.evaluate(
    (progress) => localStorage.setItem("lianliankan:progress", JSON.stringify(progress)),
    { version: 1, records: {}, days: [], stars },
  );
  await game.open();
  await game.press("Home", /^Journey/);
}

const begin = (game, level) => game.press(new RegExp(`^Level ${level},`), "Start");

test("time is won back, help is limited, stars unlock the next level and are kept", async ({
  game,
  page,
}) => {
  await reach(game, 1);
  await expect(game.button(/^Level \d+,/)).toHaveCount(96);
  await expect(game.button("Level 2, locked")).toBeDisabled();
  const pass = await holdTime(page);
  await game.press(/^Level 1,/);
  await expect(game.element.getByRole("dialog")).toContainText("Within 0:20, with no hint or undo");
  await game.press("Start");
  const time = game.element.locator(".time dd");
  await expect(time).toHaveText("0:40");
  await game.playAny();
  await expect(time).toHaveText("0:42");
  await game.win();
  await expect(starsOnCard(game)).toHaveAccessibleName("3 of 3 stars");

  await game.press("Next level", "Start", "Shuffle (2 left)", "Shuffle (1 left)");
  await expect(game.button("Shuffle (0 left)")).toBeDisabled();
  await game.element.evaluate((element) =>
    element.addEventListener("lianliankan-lost", ({ detail }) => (window.lost = detail.state.status)),
  );
  await pass(600_000);
  await expect(game.element.locator(".card")).toContainText("Time is up");
  expect(await page.evaluate(() => window.lost)).toBe("lost");
  await game.press("Try again", "Hint (3 left)", "Give it up");
  await game.win();
  await expect(starsOnCard(game)).toHaveAccessibleName("2 of 3 stars");

  await game.reload();
  await game.press(/^Journey/);
  for (const name of ["Level 1, 3 of 3 stars", "Level 2, 2 of 3 stars", "Level 3, 0 of 3 stars"])
    await expect(game.button(name)).toBeEnabled();
});

test("all that costs a star asks first", async ({ game, page }) => {
  await reach(game, 1);
  await holdTime(page);
  await begin(game, 1);
  await game.playAny();
  await game.press("Undo", "Keep the star", "Hint (3 left)", "Keep the star", "Menu", "Lab", "Keep the star");
  await game.win();
  await expect(starsOnCard(game)).toHaveAccessibleName("3 of 3 stars");
  await game.press("Retry", "Menu", "Lab", "Give it up", /^Back/);
  await game.win();
  await expect(starsOnCard(game)).toHaveAccessibleName("2 of 3 stars");
});

test("after a time-out, Continue earns one star and no record", async ({ game, page }) => {
  await reach(game, 1);
  const pass = await holdTime(page);
  await begin(game, 1);
  await game.playAny();
  await pass(600_000);
  await game.press("Continue for one star");
  await game.win();
  await expect(starsOnCard(game)).toHaveAccessibleName("1 of 3 stars");
  await expect(game.element.locator(".card")).not.toContainText("New best");
});

test("a timed game comes back paused, its level resumes it, and the relaxed one waits", async ({
  game,
  page,
}) => {
  await game.openRelaxed();
  await game.playAny();
  await game.press("Home", /^Journey/);
  const pass = await holdTime(page);
  await begin(game, 1);
  await game.playAny();
  await pass(5000);
  await game.reload();
  const { status, elapsed_ms } = await game.state();
  expect([status, elapsed_ms >= 5000]).toEqual(["paused", true]);
  await game.press("Home", "Relaxed", "Continue");
  expect((await game.state()).remaining).toBe(118);
  await game.press("Home", /^Journey/, /^Level 1,/, "Continue");
  expect((await game.state()).remaining).toBe(22);
});

test("a combo earns items, which cost no star and survive a reload", async ({ game, page }) => {
  await reach(game, 25);
  const pass = await holdTime(page);
  await begin(game, 25);
  await pass(1000);
  await game.playAny(4);
  await expect(game.notice).toContainText("earned an item: Hint");
  await game.press("Hint (4 left)");
  await expect(game.notice).toContainText("This pair");
  await game.playAny(8);
  await game.reload();
  await game.press("Resume", "Hammer (1 left)");
  await expect(game.button("Hammer (1 left)")).toHaveAttribute("aria-pressed", "true");
  const { board, remaining } = await game.state();
  const moves = (await game.call("moves")).map(String);
  const tiles = board.flatMap((row, r) => row.flatMap((kind, c) => (kind ? [[r, c, kind]] : [])));
  const pairs = tiles.flatMap(([r, c, kind], n) =>
    tiles.slice(n + 1).flatMap((other) => (other[2] === kind ? [[r, c, other[0], other[1]]] : [])),
  );
  await game.play(pairs.find((pair) => !moves.includes(String(pair))));
  expect((await game.state()).remaining).toBe(remaining - 2);
  await expect(game.element.locator(".star-goal .stars")).toHaveAccessibleName("3 of 3 stars");
});

test("stars unlock pictures, and the last level leads to the finale", async ({ game }) => {
  await reach(game, 1);
  await game.press(/^Album/);
  await expect(game.button(/^(In u|U)se/)).toHaveCount(2);
  await reach(game, 96);
  await game.press(/^Album/);
  await expect(game.button(/^(In u|U)se/)).toHaveCount(7);
  await game.press("Back");
  await begin(game, 96);
  await game.win();
  await game.press("Finish the Journey");
  await expect(game.element.getByRole("heading", { name: "The Journey is complete" })).toBeVisible();
});
