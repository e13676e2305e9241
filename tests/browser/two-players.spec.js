import { expect, PHONE, setHidden, test, toucher } from "./support/game.js";

const NAMES = ["Blue", "Red"];

const half = (game, seat) => game.element.getByRole("group", { name: NAMES[seat], exact: true });
const cleared = (game) =>
  game.element.getByRole("progressbar").evaluateAll((bars) => bars.map((bar) => Number(bar.ariaValueNow)));
const expectPhase = (game, phase) =>
  expect(game.element.locator(".duel")).toHaveAttribute("data-phase", phase);

/** What each cell of a half shows, as a screen reader hears it, and where it is on the screen. */
const cellsOf = (game, seat) =>
  half(game, seat)
    .getByRole("row")
    .evaluateAll((rows) =>
      rows.map((row) =>
        [...row.children].map((cell) => {
          const { x, y, width, height } = cell.getBoundingClientRect();
          const face = cell.matches(".tile") ? cell.ariaLabel.split(/[,，]/)[0] : "";
          return { face, x: x + width / 2, y: y + height / 2 };
        }),
      ),
    );

/** A legal move on a half, worked out from what it shows. */
async function moveOn(game, seat, kindOf = (face) => face) {
  const cells = await cellsOf(game, seat);
  const kinds = ["", ...new Set(cells.flat().flatMap(({ face }) => (face ? kindOf(face) : [])))];
  const board = cells.map((row) => row.map(({ face }) => (face ? kinds.indexOf(kindOf(face)) : 0)));
  const [r1, c1, r2, c2] = await game.page.evaluate(
    (board) => Lianliankan.moves(Lianliankan.new_game({ board }))[0],
    board,
  );
  return [
    { ...cells[r1][c1], row: r1, col: c1 },
    { ...cells[r2][c2], row: r2, col: c2 },
  ];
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
