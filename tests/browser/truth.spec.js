// What the screen says is so.
import { expect, Game, holdTime, STILL, test } from "./support/game.js";

test.use({ ...STILL, viewport: { width: 800, height: 600 } });

test("only a better result of the player's own is a new best", async ({ game, page }) => {
  await game.open({ rows: 2, cols: 2, kinds: 1, seed: "best" });
  const pass = await holdTime(page);
  const card = game.element.locator(".card");
  const winIn = async (milliseconds) => {
    await game.press("Restart");
    await game.startClock();
    await pass(milliseconds);
    await game.win();
  };
  await winIn(25_000);
  await expect(card).toContainText("Time0:25Score");
  await expect(card).not.toContainText("New best");
  await winIn(20_500);
  await expect(card).toContainText(/0:20New bestScore\d+(?!.*New best)/);
  await winIn(20_100);
  await expect(card).toContainText("Time0:20Score");
  await expect(card).not.toContainText("New best");
  await page.keyboard.press("u");
  await game.press("Redo");
  await expect(card).toContainText("Board cleared!");
  await expect(card).not.toContainText("New best");
  await game.press("Restart", "Menu", "Auto-play");
  await expect(card).toContainText("no record");
  await expect(card).not.toContainText("New best");
  await game.press("Menu", "Records");
  await expect(game.element.getByRole("table")).toHaveText([/^Game.*2 × 2 · 1 picture0:20\d+$/]);
});

test("a board that the automatic shuffle will rescue is not called lost", async ({ game }) => {
  await game.open({ board: "[[1,2,3,3],[2,1,4,4],[5,5,6,6]]" });
  await expect(game.notice).toContainText("will need a shuffle");
  await game.set("With no moves left", "Wait");
  await expect(game.notice).toContainText("can no longer be cleared");
});

test("a fault in Custom goes with its cause", async ({ game }) => {
  await game.open({ rows: 2, cols: 2 });
  await game.press("New game", "Custom");
  await game.choose("Size", "Custom");
  await game.element.getByLabel("Rows").fill("60");
  await game.press("Start");
  await expect(game.element.getByRole("alert")).toContainText("Rows must be from 1 to 50");
  await game.element.getByLabel("Rows").fill("6");
  await expect(game.element.getByRole("alert")).toBeHidden();
});

test("a language chosen against the link's survives a reload", async ({ game }) => {
  await game.open({ lang: "zh", rows: 2, cols: 2 });
  await game.press("菜单", "设置");
  await game.element.getByRole("combobox").selectOption("English");
  await expect(game.button("Close")).toBeVisible();
  await game.reload();
  await expect(game.button("Hint")).toBeVisible();
});

test("a framed game does not warn of storage that its player cannot mend", async ({ page }) => {
  await page.addInitScript(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException("", "SecurityError");
    };
  });
  const body = '<iframe src="/?preset=small&seed=frame" width="600" height="700"></iframe>';
  await page.route("**/course.html", (route) => route.fulfill({ contentType: "text/html", body }));
  await page.goto("/course.html");
  const framed = new Game(page, page.frameLocator("iframe").locator("lianliankan-game"));
  await framed.ready();
  await framed.playAny();
  await expect(framed.notice).not.toContainText("Storage");
  await framed.press("Menu", "Records");
  await expect(framed.element.getByRole("region", { name: "Records" })).toContainText(
    "keeps no progress here",
  );
});

test("a board played from the lab keeps its pictures", async ({ game }) => {
  await game.open({ rows: 2, cols: 4, kinds: 4, seed: "lab" });
  await game.press("Menu", "Lab");
  await game.element.getByRole("tab", { name: "Board" }).click();
  const pictures = () =>
    game.element
      .locator(".tile[role=gridcell]")
      .evaluateAll((cells) => cells.map((cell) => cell.ariaLabel.split(",")[0]));
  const inLab = await pictures();
  expect(inLab).toHaveLength(8);
  await game.press("Play this board");
  await expect(game.button("Hint")).toBeVisible();
  expect(await pictures()).toEqual(inLab);
});

test("Embed says what it leaves out, and keeps a save's texts", async ({ game, page }) => {
  await game.open({ preset: "small" });
  await game.press("New game");
  await game.choose("Mode", "Countdown");
  await game.press(/^Medium/, "Menu", "Embed");
  await expect(game.element.getByRole("dialog")).toContainText(/other pictures.*time limit/);
  const save = await page.evaluate(async () => {
    await Lianliankan.ready;
    return Lianliankan.save(
      Lianliankan.new_game({
        pairs: [
          ["one", "1"],
          ["two", "2"],
        ],
      }),
    );
  });
  await game.open(`/#puzzle=${save}`);
  await expect(game.element.getByRole("gridcell")).toHaveCount(4);
  const { faces } = await game.state();
  await game.press("Menu", "Embed");
  await expect(game.element.getByLabel("Snippet")).toBeHidden();
  const body = await game.element.getByLabel("Iframe").inputValue();
  await page.route("**/course.html", (route) => route.fulfill({ contentType: "text/html", body }));
  await page.goto("/course.html");
  const framed = new Game(page, page.frameLocator("iframe").locator("lianliankan-game"));
  await framed.ready();
  expect([faces.flat(), (await framed.state()).faces]).toEqual([expect.arrayContaining(["one"]), faces]);
});
