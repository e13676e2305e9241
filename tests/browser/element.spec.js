import { expect, Game, holdTime, STILL, test } from "./support/game.js";

test.use(STILL);

const HOST = "/pages/two-boards.html";
const setAttributes = (game, values) =>
  game.element.evaluate((element, values) => {
    for (const [name, value] of Object.entries(values)) {
      if (value === null) element.removeAttribute(name);
      else element.setAttribute(name, value);
    }
    return element.ready;
  }, values);

test("two boards share their modules and nothing else", async ({ game, page }) => {
  await page.addInitScript(() => {
    const { instantiate } = WebAssembly;
    window.modules = [];
    WebAssembly.instantiate = (...values) => {
      window.modules.push(values[0].byteLength);
      return instantiate(...values);
    };
  });
  await game.open(HOST);
  const other = new Game(page, page.locator("#b"));
  await game.playAny(2);
  await other.playAny();
  await page.keyboard.press("p");
  expect(await game.state()).toMatchObject({ remaining: 76, status: "playing" });
  expect(await other.state()).toMatchObject({ remaining: 14, status: "paused" });
  await expect(game.element.getByRole("gridcell")).toHaveCount(80);
  await expect(other.button("提示")).toBeVisible();
  const sizes = await page.evaluate(() => window.modules);
  expect(sizes.length).toBeGreaterThan(0);
  expect(sizes).toEqual([...new Set(sizes)]);
});

test("host styles stay out, and keys, scrolling, URL and storage stay the host's", async ({ game, page }) => {
  await game.open(HOST);
  const style = await game.button("Hint").evaluate((button) => {
    const { fontSize, letterSpacing, textTransform } = getComputedStyle(button.closest(".game"));
    return [fontSize, letterSpacing, textTransform];
  });
  expect(style).toEqual(["15px", "normal", "none"]);
  await game.playAny();
  await game.set("Theme", "Dark");
  await game.press("New game", "Medium");
  await page.getByLabel("Host field").pressSequentially("push");
  await expect(page.getByLabel("Host field")).toHaveValue("push");
  expect((await game.state()).status).toBe("playing");
  const top = await page.evaluate(() => scrollY);
  await page.mouse.move(300, 200);
  await page.mouse.wheel(0, 300);
  await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(top);
  expect(
    await page.evaluate(() => [localStorage.length, location.pathname + location.search + location.hash]),
  ).toEqual([0, HOST]);
});

test("changing attributes takes effect, and a bad one shows its error in place", async ({ game }) => {
  await game.open(HOST);
  await setAttributes(game, { preset: null, rows: "2", cols: "6", kinds: "2", gravity: "up" });
  expect(await game.state()).toMatchObject({ rows: 2, cols: 6, gravity: "up" });
  await game.playAny();
  await setAttributes(game, { lang: "zh-CN" });
  await expect(game.button("洗牌")).toBeVisible();
  expect((await game.state()).remaining).toBe(10);

  await setAttributes(game, { lang: null, gravity: "<img src=x>" });
  await expect(game.element.getByRole("alert")).toContainText('gravity cannot be "<img src=x>"');
  await setAttributes(game, { gravity: null, rows: null, cols: null, shape: "0110 1111" });
  await expect(game.element.getByRole("alert")).toHaveCount(0);
  await game.expectDrawnAsState();
  expect((await game.state()).board.map((row) => row.map(Math.sign).join(""))).toEqual(["0110", "1111"]);

  await setAttributes(game, { shape: null, kinds: null, board: "1,2,\n1,2," });
  await expect(game.notice).toContainText("separator");
});

test("moving it keeps the game, and removing it frees everything", async ({ game, page }) => {
  await game.open(HOST);
  const moved = new Game(page, page.locator("#a"));
  await moved.playAny();
  const outcome = await page.evaluate(async () => {
    const element = document.querySelector("#a");
    const handle = element.game;
    document.querySelector("#elsewhere").append(element);
    await new Promise((resolve) => setTimeout(resolve));
    const keptHandle = element.game === handle;
    const canvas = element.shadowRoot.querySelector("canvas");
    element.remove();
    await new Promise((resolve) => setTimeout(resolve));
    let code;
    try {
      Lianliankan.state(handle);
    } catch (error) {
      code = error.code;
    }
    const result = { keptHandle, code, pixels: canvas.width, game: element.game };
    document.querySelector("#row").prepend(element);
    await element.ready;
    return result;
  });
  expect(outcome).toEqual({ keptHandle: true, code: "bad_game", pixels: 0, game: null });
  await moved.playAny();
  expect((await moved.state()).remaining).toBe(76);
});

test("events bubble in order, and listeners may call back, replace or remove the game", async ({
  game,
  page,
}) => {
  await game.open(HOST);
  await setAttributes(game, { preset: null, seed: null, board: "[[1,2,3],[2,1,3]]" });
  await page.evaluate(() => {
    window.heard = [];
    for (const name of ["match", "shuffle", "won"]) {
      document.addEventListener(`lianliankan-${name}`, ({ target, detail }) => {
        window.heard.push(`${name} ${detail.state.remaining} ${detail.assisted}`);
        const next = name === "match" && Lianliankan.hint(target.game);
        for (const cell of next ? [next.a, next.b] : []) Lianliankan.click(target.game, ...cell);
        if (name === "won") {
          target.setAttribute("board", "[[7,7]]");
          window.heard.push(target.state.board);
          target.remove();
        }
      });
    }
  });
  await game.play([0, 2, 1, 2]);
  expect(await page.evaluate(() => window.heard)).toEqual([
    "match 4 false",
    "shuffle 4 false",
    "match 2 true",
    "match 0 true",
    "won 0 true",
    [[7, 7]],
  ]);
});

test("an export called on the handle redraws the board, from the ES module too", async ({ game, page }) => {
  await game.open();
  const before = await game.picture();
  await page.evaluate(async () => {
    const { default: init, shuffle } = await import("/lianliankan.js");
    await init();
    shuffle(document.querySelector("lianliankan-game").game);
  });
  expect(await game.picture()).not.toBe(before);
});

test("with a storage key, the element resumes its own puzzle", async ({ game }) => {
  await game.open(HOST);
  await setAttributes(game, { "storage-key": "course" });
  await game.playAny();
  await game.reload();
  await setAttributes(game, { "storage-key": "course" });
  expect((await game.state()).remaining).toBe(78);
});

test("the Embed dialog's snippet and iframe give this very board", async ({ game, page }) => {
  for (const address of [
    { rows: 4, cols: 4, gravity: "down" },
    { board: "[[1,2],[1,2]]" },
    { preset: "small", seed: `"><b>&lt;'` },
  ]) {
    await game.open(address);
    const { board, gravity } = await game.state();
    await game.playAny();
    await game.press("Menu", "Embed");
    const html = await Promise.all(
      ["Snippet", "Iframe"].map((label) => game.element.getByLabel(label).inputValue()),
    );
    await page.route("**/course.html", (route) =>
      route.fulfill({ contentType: "text/html", body: html.join("") }),
    );
    await page.evaluate(() => addEventListener("pagehide", () => localStorage.clear()));
    await game.open("/course.html");
    const framed = new Game(page, page.frameLocator("iframe").locator("lianliankan-game"));
    await framed.ready();
    for (const copy of [game, framed]) expect(await copy.state()).toMatchObject({ board, gravity });
  }
});

test("in an iframe, the page posts its events and asks for a height", async ({ game, page }) => {
  const body = `<script>heard = []; onmessage = ({ data }) => heard.push(data)</script>
    <iframe src="/sub/path/?board=[[1,1]]" width="600" height="600"></iframe>`;
  await page.route("**/course.html", (route) => route.fulfill({ contentType: "text/html", body }));
  await page.goto("/course.html");
  game.element = page.frameLocator("iframe").locator("lianliankan-game");
  await game.ready();
  await game.play([0, 0, 0, 1]);
  await expect
    .poll(() => page.evaluate(() => window.heard))
    .toMatchObject([
      { subject: "lti.frameResize", height: 540 },
      { type: "lianliankan-match", assisted: false },
      { type: "lianliankan-won", state: { status: "won" } },
    ]);
});

test("after another game, the host's puzzle is one tap away", async ({ game }) => {
  await game.open(HOST);
  await game.playAny();
  const { board } = await game.state();
  await game.press("New game", "Medium", "Back to the puzzle");
  expect((await game.state()).board).toEqual(board);
});

test("it has a width where its parent shrinks to fit, and no clock while it is not shown", async ({
  game,
  page,
}) => {
  await game.open(HOST);
  await page
    .locator("#row")
    .evaluate((row) => Object.assign(row.style, { display: "grid", placeItems: "center" }));
  expect((await game.element.boundingBox()).width).toBe(640);
  const pass = await holdTime(page);
  await game.element.evaluate((element) => {
    element.hidden = true;
    return new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve)));
  });
  const before = (await game.state()).elapsed_ms;
  await pass(5000);
  expect((await game.state()).elapsed_ms).toBe(before);
});
