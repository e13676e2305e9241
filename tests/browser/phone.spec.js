import { expect, PHONE, STILL, STILL_PHONE, test, toucher } from "./support/game.js";

test.use({ ...PHONE, ...STILL });

/** Names whatever lies over a cell, is cut off, or spills out of its box. A board that `pans` has cells out of sight. */
function findFaults({ shadowRoot }, pans) {
  const faults = [];
  const parts = `.table button, .notice p, .zoom p${pans ? "" : ", [role=gridcell]"}`;
  for (const element of shadowRoot.querySelectorAll(parts)) {
    const { left, top, right, bottom, width } = element.getBoundingClientRect();
    const name = element.getAttribute("aria-label") ?? element.textContent;
    if (width === 0) continue;
    if (left < 0 || top < 0 || right > innerWidth || bottom > innerHeight) faults.push(`off screen: ${name}`);
    if (!element.contains(shadowRoot.elementFromPoint((left + right) / 2, (top + bottom) / 2)))
      faults.push(`covered: ${name}`);
  }
  const [strip, text] = [".notice", ".notice p"].map((selector) =>
    shadowRoot.querySelector(selector).getBoundingClientRect(),
  );
  if (text.height > strip.height + 1) faults.push("the notice spills");
  for (const part of shadowRoot.querySelectorAll(".top, .goal, .time, .zoom p"))
    if (part.scrollWidth > part.clientWidth + 1) faults.push(`too wide: ${part.textContent}`);
  for (const label of shadowRoot.querySelectorAll(".tool span"))
    if (label.offsetWidth > label.parentElement.clientWidth - 2)
      faults.push(`too wide: ${label.textContent}`);
  if (document.documentElement.scrollHeight > innerHeight) faults.push("the page scrolls");
  return faults;
}

for (const [preset, least, rows] of [
  ["small", 44, 10],
  ["medium", 35, 12],
  ["large", 30, 14],
]) {
  test(`${preset} is dealt upright, with tiles of at least ${least} px`, async ({ game }) => {
    await game.open({ preset });
    const { width, height } = await game.cell(0, 0).boundingBox();
    expect(Math.min(width, height)).toBeGreaterThanOrEqual(least);
    expect((await game.state()).rows).toBe(rows);
  });
}

test("a seeded preset is the same puzzle on any screen", async ({ game }) => {
  await game.open({ preset: "small", seed: "same" });
  expect(await game.state()).toMatchObject({ rows: 8, cols: 10 });
});

test.describe("at every size, nothing is covered or cut off", () => {
  test.use(STILL_PHONE);
  const UPRIGHT = [
    [280, 560],
    [320, 568],
    [390, 844],
    [820, 1180],
  ];
  const SIDEWAYS = [
    [568, 320],
    [844, 390],
    [1920, 1080],
  ];

  /** Opening a page costs far more than resizing it. `check` is given each size's name. */
  async function atSizes(game, check, sizes = [...UPRIGHT, ...SIDEWAYS]) {
    for (const [width, height] of sizes) {
      await game.page.setViewportSize({ width, height });
      // The size decides the bars, and the bars the board.
      await game.page.evaluate(async () => {
        for (let frame = 0; frame < 2; frame++) await new Promise(requestAnimationFrame);
      });
      await check(`${width}x${height}`);
    }
  }
  const expectNoFaults = (game, pans = false) =>
    atSizes(game, async (size) => expect(await game.element.evaluate(findFaults, pans), size).toEqual([]));

  for (const address of [
    {},
    { lang: "zh" },
    { board: "[[1,2],[2,1]]" },
    { board: "[[1,2,3,3],[2,1,0,0]]" },
    { preset: "huge" },
    { gravity: "x" },
  ])
    test(`on ${JSON.stringify(address)}`, async ({ game }) => expectNoFaults(await game.open(address)));

  test("on a board that pans", async ({ game }) =>
    expectNoFaults(await game.open({ rows: 2, cols: 50 }), true));

  test("with a long count of tiles", async ({ game }) => {
    await game.open({ rows: 34, cols: 34, kinds: 2, seed: "four digits" });
    await expectNoFaults(game, true);
  });

  test("with three ways out of a dead end", async ({ game }) => {
    await game.open({ board: "[[2,1,0,1],[1,2,0,1]]", on_stuck: "wait" });
    await game.play([0, 3, 1, 3]);
    await expect(game.button("Rewind")).toBeVisible();
    await expectNoFaults(game);
  });

  test("with items", async ({ game }) => {
    await game.open({ rows: 2, cols: 2 });
    await game.press("New game");
    await game.choose("Mode", "Countdown");
    await game.press(/^Large/);
    await game.win(12);
    await expect(game.button("Hammer (1 left)")).toBeVisible();
    await expectNoFaults(game, true);
  });

  test("with six targets beside the time bar", async ({ game, page }) => {
    const progress = { version: 1, records: {}, days: [], stars: { 39: 3, 40: 3 } };
    await page.addInitScript(
      (text) => (localStorage["lianliankan:progress"] = text),
      JSON.stringify(progress),
    );
    await game.open();
    await game.press("Home", /^Journey/, /^Level 40,/);
    await expect(game.element.locator(".target")).toHaveCount(6);
    await game.playAny(3);
    await expectNoFaults(game, true);
  });

  test("and a new board fills its place", async ({ game, page }) => {
    for (const sizes of [UPRIGHT, SIDEWAYS]) {
      await page.setViewportSize({ width: sizes[0][0], height: sizes[0][1] });
      await game.openRelaxed();
      const fills = async (size) => {
        const [grid, canvas] = await Promise.all([
          game.element.locator(".grid").boundingBox(),
          game.canvas.boundingBox(),
        ]);
        expect(Math.max(grid.width / canvas.width, grid.height / canvas.height), size).toBeGreaterThan(0.88);
      };
      await atSizes(game, fills, sizes);
    }
  });
});

test("held sideways, Home breaks no word, and Share has its buttons in sight", async ({ game, page }) => {
  await page.setViewportSize({ width: 844, height: 390 });
  await game.open({ rows: 4, cols: 4 });
  await game.win();
  await game.press("Share");
  for (const name of ["Copy link", "Challenge a friend"])
    await expect(game.button(name)).toBeInViewport({ ratio: 1 });
  await game.press("Close", "Home");
  const lines = await game.button("Countdown").evaluate(({ lastChild }) => {
    const range = new Range();
    range.selectNode(lastChild);
    return range.getClientRects().length;
  });
  expect(lines).toBe(1);
});

test("the controls keep inside the safe areas", async ({ game, page }) => {
  const session = await page.context().newCDPSession(page);
  await session.send("Emulation.setSafeAreaInsetsOverride", { insets: { top: 47, bottom: 34 } });
  await game.open();
  const [pause, hint] = await Promise.all(["Pause", "Hint"].map((name) => game.button(name).boundingBox()));
  expect(pause.y).toBeGreaterThanOrEqual(47);
  expect(hint.y + hint.height).toBeLessThanOrEqual(844 - 34);
});

test("rotating changes nothing but the layout, and the canvas stays sharp", async ({ game, page }) => {
  await game.open({ preset: "small" });
  await game.playAny();
  await game.pick(4, 4);
  const { board, selected } = await game.state();
  await page.setViewportSize({ width: 844, height: 390 });
  await game.expectDrawnAsState();
  expect(await game.state()).toMatchObject({ board, selected });
  const session = await page.context().newCDPSession(page);
  for (const ratio of [1, 2.625, 3]) {
    await session.send("Emulation.setDeviceMetricsOverride", {
      width: 400 + ratio * 8,
      height: 800,
      deviceScaleFactor: ratio,
      mobile: true,
    });
    await expect
      .poll(() => game.canvas.evaluate((canvas) => canvas.width / canvas.clientWidth))
      .toBeCloseTo(ratio, 2);
  }
});

test("a board too large to fit pans and zooms, and taps still land", async ({ game, page }) => {
  await game.open({ rows: 50, cols: 50, kinds: 42, seed: "large" });
  const size = async () => (await game.cell(0, 0).boundingBox()).width;
  const start = await size();
  expect(start).toBeGreaterThanOrEqual(24);
  const touch = await toucher(page);
  await touch("touchStart", { x: 300, y: 600 });
  for (const step of [1, 2, 3, 4]) await touch("touchMove", { x: 300 - step * 50, y: 600 - step * 70 });
  // A finger that rests before it lifts leaves no momentum, during which a pinch could not be caught.
  await page.waitForTimeout(300);
  await touch("touchEnd");
  await expect.poll(async () => (await game.cell(0, 0).boundingBox()).x).toBeLessThan(-100);
  expect((await game.state()).selected).toBe(null);

  await game.press("Zoom in");
  expect(await size()).toBeGreaterThan(start);
  const fingers = (gap) => [-gap, gap].map((offset, id) => ({ x: 195 + offset, y: 400, id }));
  await touch("touchStart", ...fingers(120));
  for (const gap of [100, 80, 60]) await touch("touchMove", ...fingers(gap));
  await touch("touchEnd");
  expect(await size()).toBeLessThan(start);

  await game.cell(49, 49).tap();
  expect((await game.state()).selected).toEqual([49, 49]);
  await game.expectDrawnAsState();
});

test("a double tap does not zoom, and a pinch does", async ({ game, page }) => {
  await game.open({ preset: "small" });
  const session = await page.context().newCDPSession(page);
  const middle = await game.centre(5, 5);
  await session.send("Input.synthesizeTapGesture", { ...middle, tapCount: 2, gestureSourceType: "touch" });
  await game.settle();
  expect(await page.evaluate(() => visualViewport.scale)).toBe(1);
  const touch = await toucher(page);
  const fingers = (gap) => [-gap, gap].map((offset, id) => ({ x: 195 + offset, y: 400, id }));
  await touch("touchStart", ...fingers(30));
  for (let gap = 40; gap <= 130; gap += 10) await touch("touchMove", ...fingers(gap));
  await touch("touchEnd");
  await expect.poll(() => page.evaluate(() => visualViewport.scale)).toBeGreaterThan(1.5);
  await expect
    .poll(() => game.canvas.evaluate((canvas) => canvas.width / canvas.clientWidth))
    .toBeGreaterThanOrEqual(4);
  expect((await game.state()).selected).toBe(null);
});

test("scrolling a host page across the board picks no tile", async ({ game, page }) => {
  await game.open("/pages/two-boards.html");
  const touch = await toucher(page);
  const { x, y } = await game.centre(6, 4);
  await touch("touchStart", { x, y });
  for (const step of [1, 2, 3, 4]) await touch("touchMove", { x, y: y - step * 40 });
  await touch("touchEnd");
  await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(50);
  expect((await game.state()).selected).toBe(null);
});

test("a double tap on Start does not press the button beneath it", async ({ game, page }) => {
  await game.openRelaxed();
  const { x, y, width } = await game.button("Hint").boundingBox();
  await game.press("New game", "Custom");
  await game.settle();
  const session = await page.context().newCDPSession(page);
  const point = { x: x + width / 2, y: y + 30 };
  const now = Date.now() / 1000;
  for (const [n, type] of ["touchStart", "touchEnd", "touchStart", "touchEnd"].entries()) {
    await session.send("Input.dispatchTouchEvent", {
      type,
      touchPoints: n % 2 ? [] : [point],
      timestamp: now + n * 0.05,
    });
  }
  await expect(game.element.getByRole("dialog")).toBeHidden();
  await game.win();
  await expect(game.element.locator(".card")).toContainText("Board cleared!Time");
});
