// One gesture acts once, keys go where they are meant, and help stays in sight.
import { expect, STILL, STILL_PHONE, test, toucher } from "./support/game.js";

test.use(STILL);

const SMALL = { preset: "small", seed: "gestures" };
const middleOf = async (locator) => {
  const { x, y, width, height } = await locator.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
};

test("a double-click acts once: on a dialog's button, and on a tile that another replaces", async ({
  game,
}) => {
  await game.open({ board: "[[2,2],[3,3],[1,1]]", gravity: "down" });
  await game.press("Menu", "Close", "Pause");
  await game.button("Menu").dblclick({ delay: 40 });
  await expect(game.element.getByRole("dialog")).toBeVisible();
  await game.press("Close");
  await game.pick(2, 0);
  await game.cell(2, 1).dblclick();
  expect(await game.state()).toMatchObject({ remaining: 4, selected: null });
});

test("a mouse picks as it is released, and can be moved away first", async ({ game, page }) => {
  await game.open(SMALL);
  const [first, far] = [await game.centre(0, 0), await game.centre(4, 4)];
  await page.mouse.move(first.x, first.y);
  await page.mouse.down();
  expect((await game.state()).selected).toBe(null);
  await page.mouse.move(far.x, far.y);
  await page.mouse.up();
  expect((await game.state()).selected).toBe(null);
});

test("a screen reader's made-up pointer picks the cell that it was aimed at", async ({ game }) => {
  await game.open(SMALL);
  for (const type of ["pointerdown", "pointerup"])
    await game.cell(5, 7).dispatchEvent(type, { pointerType: "touch", clientX: 640, clientY: 200 });
  expect((await game.state()).selected).toEqual([5, 7]);
});

test("a held key acts once, and shortcuts work on a non-Latin layout", async ({ game, page }) => {
  await game.open(SMALL);
  await page.keyboard.down("s");
  const { board } = await game.state();
  await page.keyboard.down("s");
  await page.keyboard.up("s");
  expect((await game.state()).board).toEqual(board);
  await game.element.locator(".game").dispatchEvent("keydown", { key: "р", code: "KeyH" });
  await expect(game.spoken).toContainText("Hint:");
});

test("keys pressed in the element's buttons and dialogs do not reach the host page", async ({
  game,
  page,
}) => {
  await game.open("/pages/two-boards.html");
  await page.evaluate(() => {
    window.heard = [];
    for (const type of ["keydown", "keyup"])
      document.addEventListener(type, ({ key }) => window.heard.push(key));
  });
  for (const button of ["Hint", "Menu"]) {
    await game.press(button);
    for (const key of ["ArrowRight", "f", "/"]) await page.keyboard.press(key);
  }
  expect(await page.evaluate(() => window.heard)).toEqual([]);
});

test("the pause and win cards take the focus", async ({ game, page }) => {
  await game.open(SMALL);
  await game.cell(2, 2).focus();
  await page.keyboard.press("p");
  await expect(game.element.getByRole("region", { name: "Paused" })).toBeFocused();
  await page.keyboard.press("p");
  await expect(game.cell(2, 2)).toBeFocused();
  await game.win();
  await expect(game.element.getByRole("region", { name: "Board cleared!" })).toBeFocused();
});

test("the browser's Back closes a dialog, and then leaves the page in one step", async ({ game, page }) => {
  await page.goto("/icon.svg");
  await game.open(SMALL);
  await game.playAny();
  await game.press("Menu", "Settings");
  await page.goBack();
  await expect(game.element.getByRole("dialog")).toBeHidden();
  expect((await game.state()).remaining).toBe(78);
  await game.press("Menu", "Close");
  await page.evaluate(() => history.back());
  await expect(page).toHaveURL(/icon\.svg$/);
});

test("in forced colours the meter, a disabled button and the chosen option stand out", async ({
  game,
  page,
}) => {
  await page.emulateMedia({ forcedColors: "active" });
  await game.open(SMALL);
  await game.press("Home", "Countdown", /^Small/);
  const styleOf = (locator, name, part) =>
    locator.evaluate((element, [name, part]) => getComputedStyle(element, part)[name], [name, part]);
  const meter = game.element.locator(".meter");
  expect(await styleOf(meter, "outlineStyle")).toBe("solid");
  expect(await styleOf(meter, "backgroundColor", "::before")).not.toMatch(/255, 255, 255|, 0\)/);
  expect(await styleOf(game.button("Undo"), "color")).not.toBe(await styleOf(game.button("Pause"), "color"));
  await game.press("Menu", "Settings");
  const faces = game.element.getByRole("group", { name: "Sound" }).locator("input + span");
  await expect(faces).toHaveCount(2);
  const [chosen, other] = await faces.evaluateAll((all) =>
    all.map((face) => getComputedStyle(face).backgroundColor.match(/\d+/g).slice(0, 3).join()),
  );
  expect(chosen).not.toBe(other);
});

test("zoomed to 400%, the page scrolls and the board keeps its size", async ({ game, page }) => {
  await page.setViewportSize({ width: 320, height: 200 });
  await game.open(SMALL);
  expect((await game.canvas.boundingBox()).height).toBeGreaterThan(200);
  await game.press("Hint");
  await expect(game.spoken).toContainText("Hint:");
});

test.describe("on a phone", () => {
  test.use(STILL_PHONE);
  const LARGE = { rows: 30, cols: 30, kinds: 42, seed: "far" };

  test("a double tap does not go through Play again to a tile", async ({ game, page }) => {
    await game.open(SMALL);
    await game.win();
    const point = await middleOf(game.button("Play again"));
    const session = await page.context().newCDPSession(page);
    const now = Date.now() / 1000;
    for (const [n, type] of ["touchStart", "touchEnd", "touchStart", "touchEnd"].entries()) {
      await session.send("Input.dispatchTouchEvent", {
        type,
        touchPoints: n % 2 ? [] : [point],
        timestamp: now + n * 0.05,
      });
      if (n === 1) await expect(game.element.locator(".card")).toBeHidden();
    }
    expect(await game.state()).toMatchObject({ remaining: 80, selected: null });
  });

  test("the winning tap presses nothing on the card that it brings up", async ({ game, page }) => {
    const board = Array.from({ length: 14 }, () => Array(8).fill(0));
    board[0].fill(1, 0, 2);
    // A first win fetches the card, and shows where its button will be.
    await game.open({ board: JSON.stringify(board) });
    await game.win();
    const { x, y } = await middleOf(game.button("Play again"));
    const [first, last] = [await game.cell(0, 0).boundingBox(), await game.cell(13, 7).boundingBox()];
    const [row, col] = [
      ((y - first.y) / (last.y - first.y)) * 13,
      ((x - first.x) / (last.x - first.x)) * 7,
    ].map(Math.floor);
    [board[0][1], board[row][col]] = [0, 1];
    await game.element.evaluate(
      (element, board) => element.setAttribute("board", board),
      JSON.stringify(board),
    );
    await game.pick(0, 0);
    await page.evaluate(() =>
      addEventListener("click", ({ timeStamp }) => (window.clickedAt = timeStamp), true),
    );
    await page.touchscreen.tap(x, y);
    await page.waitForFunction(() => window.clickedAt);
    expect((await game.state()).status).toBe("won");
  });

  test("two resting fingers are no long press", async ({ game, page }) => {
    await page.clock.install();
    await game.open(SMALL);
    const touch = await toucher(page);
    await touch(
      "touchStart",
      { ...(await game.centre(2, 2)), id: 0 },
      { ...(await game.centre(5, 6)), id: 1 },
    );
    await page.clock.runFor(1000);
    await expect(game.notice).not.toContainText("on the board");
  });

  test("a far-apart hint is brought into sight, and the zoom buttons stay put", async ({ game }) => {
    const board = Array.from({ length: 30 }, () => Array(30).fill(0));
    [board[0][0], board[29][29]] = [1, 1];
    await game.open({ board: JSON.stringify(board) });
    const place = await game.button("Zoom in").boundingBox();
    await game.press("Hint");
    await expect(game.notice).toContainText("Try this pair");
    for (const corner of [0, 29]) await expect(game.cell(corner, corner)).toBeInViewport({ ratio: 0.95 });
    expect(await game.button("Zoom in").boundingBox()).toEqual(place);
  });

  test("hidden tiles are marked, and a new game starts at the top", async ({ game }) => {
    await game.open(LARGE);
    const scroller = game.element.locator(".scroller");
    await expect(scroller).toHaveAttribute("data-more", "right bottom");
    await game.cell(29, 29).scrollIntoViewIfNeeded();
    await expect(scroller).toHaveAttribute("data-more", "left top");
    await game.press("New game", "Custom", "Start");
    await expect(scroller).toHaveAttribute("data-more", "right bottom");
  });

  test("the touch that stops a fling selects nothing", async ({ game }) => {
    await game.open(LARGE);
    await game.cell(3, 3).evaluate((cell) => {
      const { x, y } = cell.getBoundingClientRect();
      const finger = { bubbles: true, pointerType: "touch", isPrimary: true, clientX: x + 9, clientY: y + 9 };
      const send = (type) => cell.dispatchEvent(new PointerEvent(type, finger));
      for (const type of ["pointerdown", "pointercancel", "touchend"]) send(type);
      cell.closest(".scroller").dispatchEvent(new Event("scroll"));
      for (const type of ["pointerdown", "pointerup"]) send(type);
    });
    expect((await game.state()).selected).toBe(null);
  });
});
