import { expect, holdTime, STILL_PHONE, test } from "./support/game.js";

test.use(STILL_PHONE);

const starsOnCard = (game) => game.element.locator(".card").getByRole("img");
const starsInReach = (game) => game.element.locator(".notches");

/** Opens the map, for a player with three stars on each level before this one. */
async function reach(game, level) {
  const stars = Object.fromEntries(Array.from({ length: level - 1 }, (_, index) => [index + 1, 3]));
  await game.page.addInitScript(
    (progress) => (localStorage["lianliankan:progress"] ??= JSON.stringify(progress)),
    { version: 1, records: {}, days: [], stars },
  );
  await game.open();
  await game.press("Home", /^Journey/);
}

const begin = (game, level) => game.press(new RegExp(`^Level ${level},`));
const sheet = (game) => game.element.getByRole("dialog");

test("a newcomer cannot lose, is told each rule once, uses a prize, and leaves with a postcard", async ({
  game,
  page,
}) => {
  await reach(game, 1);
  await expect(game.button("Level 2, locked")).toBeDisabled();
  const pass = await holdTime(page);
  await begin(game, 1);
  await game.playAny();
  await game.press("Hint");
  await pass(48_000);
  await expect(game.element.getByRole("timer")).toBeHidden();
  const told = [];
  for (const level of [1, 2, 2.5, 3, 4, 4.5, 5, 6, 6.5, 7, 8]) {
    if (await sheet(game).isVisible()) {
      told.push(`${level}: ${await sheet(game).locator("h3").textContent()}`);
      await game.press("Start");
    }
    if (level === 2.5) {
      // Hints are unlimited here, and the prize that was just promised is one.
      await game.win(4);
      await expect(game.button("Hint")).toHaveAttribute("data-uses", "+1");
    }
    await game.win();
    await expect(starsOnCard(game)).toHaveAccessibleName("3 of 3 stars");
    if (level === 3) await expect(game.element.locator(".card")).toContainText("Food3 more stars");
    if (level === 4) await game.press("Use now · Food");
    await game.press(level === 8 ? "Open your postcard" : "Next level");
  }
  expect(told).toEqual([
    "2.5: Quick matches win items",
    "4: Tiles slide",
    "4.5: Collect the starred tiles",
    "6.5: Ice",
  ]);
  expect(await page.evaluate(() => JSON.parse(localStorage["lianliankan:settings"]).pictures)).toBe("food");
  await expect(game.element.getByRole("heading", { name: "Greetings from Tea Hills" })).toBeVisible();
  await game.press("Travel on");
  await expect(game.button(/^Level 9,/)).toBeInViewport();
  await page.keyboard.press("Enter");
  await expect(sheet(game).locator("h3")).toHaveText(["Beat the clock"]);
  await sheet(game).getByRole("switch", { name: "No time limit" }).click();
  await game.press("Start");
  await game.playAny();
  await pass(600_000);
  await game.playAny();
  expect(await game.state()).toMatchObject({ status: "playing", remaining: 60 });
});

test("time is won back, help is limited, and stars unlock the next level", async ({ game, page }) => {
  await reach(game, 9);
  const pass = await holdTime(page);
  await begin(game, 9);
  await game.press("Start");
  const time = game.element.getByRole("timer");
  await expect(time).toHaveText("1:34");
  await game.playAny();
  await expect(time).toHaveText("1:36");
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
  await game.press("Try again", "Hint (3 left)");
  await game.win();
  await expect(starsOnCard(game)).toHaveAccessibleName("2 of 3 stars");

  await game.press("Home", /^Journey/);
  for (const name of ["Level 9, 3 of 3 stars", "Level 10, 2 of 3 stars", "Level 11, 0 of 3 stars"])
    await expect(game.button(name)).toBeEnabled();
});

test("on a phone the time bar has room, and no star covers another", async ({ game, page }) => {
  await reach(game, 9);
  await begin(game, 9);
  await game.press("Start");
  for (const [width, least] of [
    [390, 140],
    [320, 80],
  ]) {
    await page.setViewportSize({ width, height: 844 });
    await game.settle();
    const [bar, ...stars] = await game.element
      .locator(".drain, .notches .star")
      .evaluateAll((all) => all.map((one) => one.getBoundingClientRect().toJSON()));
    expect(bar.width).toBeGreaterThan(least);
    for (const at of [1, 2]) expect(stars[at].left).toBeGreaterThanOrEqual(stars[at - 1].right - 0.5);
  }
});

test("what costs a star is marked, and asks nothing", async ({ game, page }) => {
  await reach(game, 12);
  await holdTime(page);
  await begin(game, 12);
  await game.playAny();
  await expect(starsInReach(game)).toHaveAccessibleName("3 of 3 stars");
  for (const name of ["Undo", "Hint (3 left)"])
    await expect(game.button(name)).toHaveAccessibleDescription("Gives up the third star");
  await game.press("Menu", "Lab", /^Back/);
  await expect(starsInReach(game)).toHaveAccessibleName("2 of 3 stars");
  await expect(game.button("Undo")).not.toHaveAttribute("aria-description");
});

test("a level that is begun can be continued, and one that is lost is not called unfinished", async ({
  game,
  page,
}) => {
  await reach(game, 12);
  await game.press("Back", "Relaxed", "Medium");
  await game.playAny();
  await game.press("Home", /^Journey/);
  const pass = await holdTime(page);
  await begin(game, 12);
  await game.playAny();
  const { remaining } = await game.state();
  await game.press("Home", "Relaxed", "Continue");
  expect((await game.state()).remaining).toBe(118);
  await game.press("Home", /^Journey/, /^Level 12,/, "Resume");
  expect((await game.state()).remaining).toBe(remaining);
  await pass(600_000);
  await expect(game.button("Continue for one star")).toBeVisible();
  await game.press("Home");
  await expect(game.button(/^Continue/)).toContainText("Relaxed");
  await game.press(/^Journey/);
  await begin(game, 12);
  await expect(game.notice).not.toContainText("unfinished");
  await game.press("Menu", "Unfinished games", /^Level 12/, "Continue for one star");
  expect(await game.state()).toMatchObject({ remaining, status: "playing" });
});

test("a combo's items show on their buttons, and a goal out of reach leads back", async ({ game, page }) => {
  await reach(game, 82);
  const pass = await holdTime(page);
  await begin(game, 82);
  const { moves } = await game.call("solve");
  const take = (pairs, gapMs) =>
    game.element.evaluate(
      ({ game }, [pairs, gapMs]) => {
        for (const [r1, c1, r2, c2] of pairs) {
          window.heldTime += gapMs;
          Lianliankan.click(game, r1, c1);
          Lianliankan.click(game, r2, c2);
        }
      },
      [pairs, gapMs],
    );
  // The goal is a combo of five, so combos of four earn items and do not meet it.
  const takeFour = async () => {
    await take(moves.splice(0, 1), 3001);
    await take(moves.splice(0, 3), 0);
  };
  await takeFour();
  await expect(game.notice).toContainText("Combo prize: Hint");
  await game.press("Hint (4 left)");
  await expect(game.notice).toContainText("Try this pair");
  await takeFour();
  await takeFour();
  await game.press("Hammer (1 left)");
  await expect(game.button("Hammer (1 left)")).toHaveAttribute("aria-pressed", "true");
  while (moves.length >= 8) await takeFour();
  await take(moves.slice(0, -3), 3001);
  await pass(3001);
  await expect(game.notice).toHaveText("The goal can no longer be reached from here.");
  await expect(game.element.locator(".notice button")).toHaveText(["Rewind", "Undo"]);
  await pass(600_000);
  await expect(game.element.locator(".card")).toContainText("Time is up");
  await expect(game.button("Continue for one star")).toBeHidden();
  await game.press("Rewind for one star");
  await game.win();
  await expect(starsOnCard(game)).toHaveAccessibleName("1 of 3 stars");
});

test("a chosen set is used in the Journey, whose last level leads to the finale and on", async ({
  game,
  page,
}) => {
  await page.setViewportSize({ width: 390, height: 620 });
  await reach(game, 96);
  await game.press(/^Album/);
  await expect(game.button(/^(In u|U)se/)).toHaveCount(11);
  await game.press("Use · Mahjong", "Back");
  await begin(game, 96);
  await expect(
    game.element.getByRole("gridcell", { name: /of bamboo|of characters/i }).first(),
  ).toBeAttached();
  await game.win();
  const [star, cover] = await Promise.all(
    [".card .star:nth-child(2)", ".cover"].map((part) => game.element.locator(part).boundingBox()),
  );
  expect(star.y).toBeGreaterThanOrEqual(cover.y);
  await game.press("Open your postcard", "Travel on");
  await expect(game.element.getByRole("heading", { name: "The Journey is complete" })).toBeVisible();
  await game.press("Travel on", /^Level 97,/);
  await game.win();
  await game.reload();
  await expect(game.button(/^Journey/)).toContainText("98");
});

test("a level turns with the phone, and its picture, taps, keys and gravity all follow the screen", async ({
  game,
  page,
}) => {
  await reach(game, 4);
  await begin(game, 4);
  const arrow = sheet(game).locator("g:has(> .arrow)").first();
  await expect(arrow).toHaveAttribute("transform", /rotate\(0\)/);
  await page.setViewportSize({ width: 844, height: 390 });
  await expect(arrow).toHaveAttribute("transform", /rotate\(270\)/);
  await game.press("Start");

  /** Where on the screen the next row lies, to which tiles fall. */
  const pull = async () => {
    const [from, to] = [await game.centre(0, 0), await game.centre(1, 0)];
    return [to.x - from.x, to.y - from.y].map((step) => Math.sign(Math.round(step)));
  };
  const expectFallen = async (remaining) => {
    const state = await game.state();
    expect(state).toMatchObject({ rows: 8, cols: 6, gravity: "down", remaining });
    expect(state.board.at(-1)).not.toContain(0);
    await game.expectDrawnAsState();
  };
  await expect.poll(pull).toEqual([1, 0]);
  await game.play((await game.call("moves")).at(-1));
  await expectFallen(46);

  const [r1, c1, r2, c2] = (await game.call("moves")).at(-1);
  await game.cell(0, 0).focus();
  for (const key of [...Array(r1).fill("ArrowRight"), ...Array(c1).fill("ArrowDown"), "Enter"])
    await page.keyboard.press(key);
  expect((await game.state()).selected).toEqual([r1, c1]);
  await page.setViewportSize(STILL_PHONE.viewport);
  await expect.poll(pull).toEqual([0, 1]);
  await game.pick(r2, c2);
  await expectFallen(44);

  // A given board keeps its rows, however badly they suit the screen.
  await game.open({ board: "[[1,1,2,2,3,3,4,4],[5,5,6,6,7,7,8,8]]" });
  expect(await pull()).toEqual([0, 1]);
});
