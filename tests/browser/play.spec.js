import { CROSSED, expect, holdTime, PHONE, setHidden, test } from "./support/game.js";

for (const [name, screen] of [
  ["clicks at 1280x800", {}],
  ["taps at 390x844", PHONE],
]) {
  test.describe(name, () => {
    test.use(screen);

    test("a whole game, with the canvas following the state", async ({ game }) => {
      await game.open({ rows: 3, cols: 4, kinds: 3 });
      const pictures = new Set([await game.picture()]);
      for (let left = 12; left > 0; left -= 2) {
        const [r1, c1, r2, c2] = (await game.call("moves"))[0];
        const isChecked = left % 4 === 0;
        await game.pick(r1, c1);
        if (isChecked) pictures.add(await game.picture());
        await game.pick(r2, c2);
        expect((await game.state()).remaining).toBe(left - 2);
        if (isChecked) {
          pictures.add(await game.picture());
          await game.expectDrawnAsState();
        }
      }
      expect(pictures.size).toBe(7);
      const { score, status } = await game.state();
      expect(status).toBe("won");
      await expect(game.element.locator(".card")).toContainText(
        new RegExp(`Board cleared!.*Time\\d+:\\d\\d.*Score${score}`),
      );
      await expect(game.element.locator(".card")).not.toContainText("Assisted");
      await game.press("Play again");
      expect((await game.state()).remaining).toBe(12);
    });

    test("four taps in 150 ms clear two pairs, and a vanishing tile cannot be picked", async ({
      game,
      page,
    }) => {
      await game.open({ board: "[[1,1,2,2,3,3]]" });
      await game.settle();
      const pass = await holdTime(page);
      for (const col of [0, 1, 2, 3]) {
        await game.pick(0, col);
        await pass(37);
      }
      await game.pick(0, 3);
      expect(await game.state()).toMatchObject({ board: [[0, 0, 0, 0, 3, 3]], selected: null });
    });
  });
}

test("a refused pair says why", async ({ game }) => {
  await game.open({ board: "[[1,2,2,0],[0,3,0,0],[4,4,1,3],[5,6,6,5]]" });
  await game.play([0, 0, 0, 1]);
  await expect(game.notice).toHaveText("Pick two matching tiles.");
  await game.pick(0, 1);
  await game.pick(2, 2);
  const selectedOnly = await game.picture();
  await game.pick(2, 2);
  await game.play([0, 0, 2, 2]);
  await expect(game.notice).toContainText("needs 4 turns");
  expect((await game.state()).selected).toEqual([2, 2]);
  expect(await game.picture()).not.toBe(selectedOnly);

  await game.open({ board: "[[1,2,2],[3,1,4],[3,5,4],[6,5,6]]" });
  await game.play([0, 0, 1, 1]);
  await expect(game.notice).toContainText("Blocked! The red tiles");
});

test("a path through the ring is drawn in the margin", async ({ game, page }) => {
  await page.setViewportSize(PHONE.viewport);
  await game.open({
    board: JSON.stringify([1, 2, 3, 1].map((kind, row) => [kind, ...Array(11).fill(4 + row)])),
  });
  await game.settle();
  const margin = { ...(await game.cell(1, 0).boundingBox()), x: 0, width: 8 };
  const before = await page.screenshot({ clip: margin });
  const pass = await holdTime(page);
  await game.play([0, 0, 3, 0]);
  await pass(100);
  await expect.poll(async () => (await page.screenshot({ clip: margin })).equals(before)).toBe(false);
});

test("a dead end shuffles by itself, and says so", async ({ game }) => {
  await game.open({ board: CROSSED });
  await game.play([0, 2, 1, 2]);
  await expect(game.notice).toContainText("the tiles were shuffled");
  expect((await game.state()).status).toBe("playing");
});

test("the buttons shuffle, pause, restart and deal", async ({ game, page }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await game.open({ preset: "small", seed: "buttons" });
  const first = await game.state();
  await game.playAny();
  await expect(game.element.getByRole("img", { name: "78 tiles left" })).toHaveText("78");
  const { board, score } = await game.state();
  await game.press("Shuffle");
  expect((await game.state()).board).not.toEqual(board);

  await game.press("Pause");
  await expect(game.element.locator(".card")).toContainText(`Score ${score}`);
  const faceDown = await game.picture();
  await expect(game.cell(4, 4)).toHaveAttribute("aria-label", /^Face down/);
  await game.press("Resume", "Shuffle", "Pause");
  await game.expectPicture(faceDown);

  await game.press("Restart");
  expect(await game.state()).toMatchObject({ board: first.board, score: 0, status: "playing" });
  await game.press("Restart");
  await game.pick(3, 3);
  await game.press("Go back to it");
  expect((await game.state()).remaining).toBe(78);

  await game.press("New game", "Custom");
  await game.choose("Size", "Custom");
  await game.element.getByLabel("Rows").fill("3");
  await game.element.getByLabel("Columns").fill("3");
  await game.press("Start");
  await expect(game.element.getByRole("alert")).toContainText("even number of tiles");
  await game.choose("Size", "Shisen");
  await game.choose("Gravity", "Inward");
  await game.press("Start");
  expect(await game.state()).toMatchObject({ rows: 8, cols: 18, gravity: "inward" });
  await game.playAny();
  await game.press("New game", "Custom");
  await game.choose("Size", "Custom");
  await game.element.getByLabel("Rows").fill("60");
  await game.element.getByLabel("Rows").press("Enter");
  await expect(game.element.getByRole("alert")).toContainText("Rows must be from 1 to 50");
});

test("the clock waits for the first tap, follows time, and stops while paused, hidden or in a dialog", async ({
  game,
  page,
}) => {
  await game.open({ rows: 2, cols: 2 });
  const pass = await holdTime(page);
  await game.press("Restart");
  await pass(9000);
  await game.pick(0, 0);
  await pass(61_000);
  await expect(game.element.getByRole("timer")).toHaveText("1:01");
  const stops = [
    [() => game.press("Pause"), () => game.press("Resume")],
    [() => setHidden(page, true), () => setHidden(page, false)],
    [() => game.press("Menu"), () => game.press("Close")],
  ];
  for (const [stop, go] of stops) {
    await stop();
    await pass(50_000);
    await go();
    await pass(1);
  }
  expect((await game.state()).elapsed_ms).toBe(61_003);
});

test("an idle board asks for no frames", async ({ game, page }) => {
  await game.open({ rows: 4, cols: 4 });
  await game.playAny();
  await game.press("Hint");
  await game.settle();
  const asked = await page.evaluate(() => window.framesAsked);
  await page.waitForTimeout(1500);
  expect(await page.evaluate(() => window.framesAsked)).toBe(asked);
});

test("the canvas recovers from a lost context, and partial repaints leave no trace", async ({ game }) => {
  await game.open({ rows: 6, cols: 6, seed: "context", gravity: "down" });
  for (let n = 0; n < 4; n++) {
    await game.playAny();
    await game.settle();
  }
  await game.press("Hint");
  const picture = await game.picture();
  await game.canvas.evaluate((canvas) => {
    canvas.getContext("2d").reset();
    canvas.dispatchEvent(new Event("contextrestored"));
  });
  await game.expectPicture(picture);
});

test("without WebAssembly or the module, the page says so", async ({ page }) => {
  await page.route("**/*.wasm*", (route) => route.abort());
  await page.goto("/");
  await expect(page.getByRole("alert")).toContainText("could not be loaded");
  await page.addInitScript(() => delete window.WebAssembly);
  await page.goto("/?lang=zh");
  await expect(page.getByRole("alert")).toContainText("需要 WebAssembly");
  await page.route("**/page.js*", (route) => route.abort());
  await page.goto("/");
  await expect(page.getByText("The game has not loaded")).toBeVisible();
});

test("a replaced game can be had back even after a move in the new one", async ({ game, page }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await game.openRelaxed();
  await game.playAny(3);
  await game.press("New game", "Medium");
  await game.playAny();
  await game.press("New game", "Last game");
  expect((await game.state()).remaining).toBe(114);
});
