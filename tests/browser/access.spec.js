import { createRequire } from "node:module";
import { CROSSED, expect, holdTime, STILL, STILL_PHONE, test } from "./support/game.js";

const AXE = createRequire(import.meta.url).resolve("axe-core/axe.min.js");

test.use(STILL);

test("a whole game by keyboard, spoken as it goes", async ({ game, page }) => {
  await game.open({ rows: 3, cols: 4, kinds: 3, seed: "keys" });
  const { keyboard } = page;
  await keyboard.press("ArrowRight");
  await expect(game.cell(0, 0)).toBeFocused();
  await expect(game.cell(0, 0)).toHaveAccessibleName(/^(?!Tile)[A-Z][a-z ]+, row 1, column 1$/);
  const pick = async (row, col, key) => {
    for (const step of [
      "PageUp",
      "Home",
      ...Array(row).fill("ArrowDown"),
      ...Array(col).fill("ArrowRight"),
      key,
    ])
      await keyboard.press(step);
  };
  for (let left = 10; left >= 0; left -= 2) {
    const [r1, c1, r2, c2] = (await game.call("moves"))[0];
    await pick(r1, c1, "Enter");
    await expect(game.cell(r1, c1)).toHaveAttribute("aria-selected", "true");
    await pick(r2, c2, "Space");
    await expect(game.spoken).toContainText(left > 0 ? `${left} tiles left` : "Board cleared!");
  }
  await expect(game.cell(0, 0)).toHaveAccessibleName("Empty, row 1, column 1");
  await expect(game.button("Play again")).toBeVisible();
  for (const key of ["Tab", "Enter"]) await keyboard.press(key);
  expect((await game.state()).remaining).toBe(12);
  await keyboard.press("p");
  expect((await game.state()).status).toBe("paused");
});

test("each listed shortcut works, and a dialog takes and returns the focus", async ({ game, page }) => {
  await game.open({ rows: 6, cols: 6, kinds: 3 });
  await game.playAny();
  const { keyboard } = page;
  const effects = [
    ["u", "Taken back"],
    ["y", "34 tiles left"],
    ["Control+z", "Taken back"],
    ["s", "Shuffled"],
    ["h", "Hint:"],
    ["m", "Sound off"],
  ];
  for (const [key, spoken] of effects) {
    await keyboard.press(key);
    await expect(game.spoken).toContainText(spoken);
  }
  await game.cell(5, 5).focus();
  await keyboard.press("l");
  await expect(game.spoken).toContainText("12 on the board");
  await keyboard.press("?");
  await expect(game.element.getByRole("dialog", { name: "How to play" })).toBeFocused();
  await expect(game.element.locator("kbd")).toHaveCount(16);
  for (const key of ["p", "Shift+Tab", "Tab", "Tab", "Tab", "Tab", "Escape"]) await keyboard.press(key);
  await expect(game.cell(5, 5)).toBeFocused();
  expect((await game.state()).status).toBe("playing");
  await game.press("New game", "Medium");
  await keyboard.press("ArrowDown");
  await expect(game.element.locator("[role=gridcell]:focus")).toHaveCount(1);
});

test("a refusal is spoken, and a screen reader's click picks a tile", async ({ game }) => {
  await game.open({ board: CROSSED });
  for (const col of [0, 1]) await game.cell(0, col).evaluate((cell) => cell.click());
  await expect(game.spoken).toContainText("Pick two matching tiles.");
});

test("a link to the maker does not speak of the board behind it", async ({ game }) => {
  await game.open("/#maker");
  await expect(game.element.getByRole("heading", { name: "Make an activity" })).toBeVisible();
  await expect(game.element.locator(".game > .spoken")).toHaveText("");
});

for (const [colorScheme, screen] of [
  ["light", STILL_PHONE],
  ["dark", {}],
]) {
  test.describe(`in the ${colorScheme} theme`, () => {
    test.use({ ...screen, colorScheme });

    test("axe-core finds no violation on any screen", async ({ game, page }) => {
      await page.addInitScript({ path: AXE });
      const check = async (screen) => {
        const { violations } = await page.evaluate(() => window.axe.run({ resultTypes: ["violations"] }));
        expect(
          violations.map(({ id, nodes }) => `${id}: ${nodes[0].html} ${nodes[0].failureSummary}`),
          screen,
        ).toEqual([]);
      };
      await game.open({ rows: 4, cols: 4, kinds: 4 });
      await check("first visit");
      await game.press("Pause");
      await check("paused");
      await game.press("Resume");
      await game.win();
      await check("won");
      for (const dialog of ["Share", "Records", "Embed", "How to play", "Settings"]) {
        await game.press("Menu");
        if (dialog === "Share") await check("menu");
        await game.press(dialog);
        await check(dialog);
        if (dialog !== "Settings") await game.press(dialog === "Records" ? "Back" : "Close");
      }
      for (const background of ["Sky Palace", "Peach Valley", "Lantern Fair"]) {
        await game.choose("Background", background);
        await check(background);
      }
      const replay = await game.call("save");
      await game.press("Close", "New game");
      for (const mode of ["Relaxed", "Countdown"]) {
        await game.choose("Mode", mode);
        await check(mode);
      }
      await game.press("Custom");
      await check("Custom");
      await game.press("Close", "Home");
      await check("home");
      for (const screen of [/^Daily/, /^Album/, /^Journey/]) {
        await game.press(screen);
        await check(String(screen));
        await game.press("Back");
      }
      const pass = await holdTime(page);
      await page.evaluate(() => {
        localStorage["lianliankan:progress"] = '{"version":1,"records":{},"days":[],"stars":{"7":3}}';
      });
      await game.press(/^Journey/, /^Level 8,/);
      await game.win();
      await check("a level's stars");
      await game.press("Open your postcard");
      await check("a postcard");
      await game.press("Travel on", /^Level 9,/);
      await check("a new rule");
      await game.press("Start");
      await check("a level");
      await game.startClock();
      await pass(600_000);
      await expect(game.button("Try again")).toBeVisible();
      await check("lost");
      for (const address of [
        `/#replay=${replay}`,
        { board: "[[1,2],[2,1]]" },
        { rows: 2, cols: 50, lang: "zh" },
        { preset: "huge" },
      ]) {
        await game.open(address);
        await check(JSON.stringify(address));
      }
    });
  });
}
