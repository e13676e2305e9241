import { expect, PHONE, setHidden, test, toucher } from "./support/game.js";
import { cellsOf, expectPhase, half, moveOn } from "./support/two-players.js";

const cleared = (game) =>
  game.element.getByRole("progressbar").evaluateAll((bars) => bars.map((bar) => Number(bar.ariaValueNow)));

async function clear(game, seat, pairs, kindOf) {
  for (let made = 0; made < pairs; made++)
    for (const { x, y } of await moveOn(game, seat, kindOf)) await game.page.touchscreen.tap(x, y);
}

async function start(game, address = "/#duel") {
  await game.open(address);
  await game.press("Start");
  await expectPhase(game, "playing");
}

test.describe("on a phone", () => {
  test.use(PHONE);

  test("two fingers down at once both count, however they slide or linger", async ({ game, page }) => {
    await start(game);
    const faces = async (seat) => (await cellsOf(game, seat)).flat().map(({ face }) => face);
    expect(await faces(1)).toEqual(await faces(0));
    const touch = await toucher(page);
    const matchTogether = async () => {
      const moves = [await moveOn(game, 0), await moveOn(game, 1)];
      for (const tile of [0, 1]) {
        const fingers = moves.map((move, id) => ({ x: move[tile].x, y: move[tile].y, id }));
        await touch("touchStart", ...fingers);
        await touch(
          "touchMove",
          ...fingers.map((finger) => ({ ...finger, y: finger.y + 60 * finger.id - 30 })),
        );
        await touch("touchEnd");
      }
    };
    await matchTogether();
    await expect.poll(() => cleared(game)).toEqual([2, 2]);
    expect(await page.evaluate(() => visualViewport.scale)).toBe(1);

    // A phone that lies flat may turn its screen at any moment.
    await page.setViewportSize({ width: 844, height: 390 });
    await expect(game.element.locator(".duel")).toHaveClass(/turned/);
    await matchTogether();
    await expect.poll(() => cleared(game)).toEqual([4, 4]);

    await setHidden(page, true);
    await setHidden(page, false);
    await expectPhase(game, "paused");
    expect(new Set([...(await faces(0)), ...(await faces(1))])).toEqual(new Set([""]));
  });
});

test("on a keyboard each player has their own keys", async ({ game, page }) => {
  await start(game);
  const keys = [
    { down: "s", right: "d", pick: "Space" },
    { down: "ArrowDown", right: "ArrowRight", pick: "Enter" },
  ];
  for (const [seat, { down, right, pick }] of keys.entries()) {
    const [rows, cols] = await cellsOf(game, seat).then((cells) => [cells.length, cells[0].length]);
    await page.keyboard.press(pick);
    let at = { row: 0, col: 0 };
    for (const tile of await moveOn(game, seat)) {
      const steps = [
        ...Array((tile.row - at.row + rows) % rows).fill(down),
        ...Array((tile.col - at.col + cols) % cols).fill(right),
      ];
      for (const key of [...steps, pick]) await page.keyboard.press(key);
      at = tile;
    }
    await expect.poll(() => cleared(game)).toEqual([2, 2 * seat]);
  }
});

test.describe("at a whiteboard", () => {
  test.use({ hasTouch: true });

  test("two teams who cannot hear a side may see its text", async ({ game }) => {
    const pairs = ["cat", "dog"].map((text, row) => [{ text, listen: true }, String(row)]);
    await game.open(`/#${new URLSearchParams({ pairs: JSON.stringify(pairs) })}`);
    await game.press("Two teams", "Start");
    await expectPhase(game, "playing");
    const cats = game.element.getByRole("gridcell", { name: /^cat/ });
    await expect(cats).toHaveCount(0);
    await game.button("Pause").tap();
    for (const name of ["Show text", "Resume"]) await half(game, 1).getByRole("button", { name }).tap();
    await expect(cats).toHaveText(["cat", "cat"]);
  });

  test("two teams play a teacher's pairs, and neither X nor a reload ends their match", async ({ game }) => {
    const pairs = [
      ["cat", "猫"],
      ["dog", "狗"],
      ["fish", "鱼"],
    ];
    const kindOf = (face) => pairs.findIndex((pair) => pair.includes(face));
    await game.open(`/#${new URLSearchParams({ pairs: JSON.stringify(pairs) })}`);
    await game.press("Two teams", "Start");
    await expectPhase(game, "playing");
    await clear(game, 0, 1, kindOf);
    await clear(game, 1, pairs.length, kindOf);
    await expect(half(game, 0)).toContainText(/Red wins the round.*2 pairs left/);
    await game.reload();
    await game.press("Continue the match (0 : 1)", "Leave the match", "Continue the match (0 : 1)");
    await half(game, 0).getByRole("button").tap();
    await expect(half(game, 0)).toContainText("Waiting for Red");
    await half(game, 1).getByRole("button").tap();
    await expectPhase(game, "playing");
    await clear(game, 1, pairs.length, kindOf);
    await expect(half(game, 0)).toContainText("Red wins the match!");
  });
});
