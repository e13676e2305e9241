// Long deals and shuffles leave the page's thread, and slow devices move in drafts.
import { expect, PHONE, test } from "./support/game.js";

const LARGE = { rows: 26, cols: 26, kinds: 42, seed: "a", gravity: "down" };

/** Workers answer only once `answer()` is called. */
function holdWorkers() {
  const post = Worker.prototype.postMessage;
  window.held = [];
  Worker.prototype.postMessage = function (message) {
    if (message.rules) held.push(() => post.call(this, message));
    else post.call(this, message);
  };
  window.answer = () => held.shift()();
}

const boardsByExports = (page) =>
  page.evaluate(async (options) => {
    await Lianliankan.ready;
    const game = Lianliankan.new_game(options);
    const dealt = Lianliankan.state(game).board;
    Lianliankan.shuffle(game);
    return { dealt, shuffled: Lianliankan.state(game).board };
  }, LARGE);

test("a worker deals and shuffles a large board as the exports do, and the wait shows", async ({
  game,
  page,
}) => {
  const answerWhenWaiting = async () => {
    await expect(page.getByText("Loading…")).toBeVisible();
    await expect(page.getByRole("progressbar", { name: "Loading…" })).toBeInViewport({ ratio: 1 });
    await page.waitForFunction(() => held.length === 1);
    await page.evaluate(() => answer());
    await game.ready();
  };
  await page.addInitScript(holdWorkers);
  await page.goto(`/?${new URLSearchParams(LARGE)}`);
  await answerWhenWaiting();
  const { dealt, shuffled } = await boardsByExports(page);
  expect((await game.state()).board).toEqual(dealt);
  await game.button(/^Shuffle/).click();
  await answerWhenWaiting();
  expect((await game.state()).board).toEqual(shuffled);
});

test("where no worker is allowed, the page does both itself", async ({ game, page }) => {
  await page.addInitScript(() => {
    window.Worker = undefined;
  });
  await game.open(LARGE);
  const { dealt, shuffled } = await boardsByExports(page);
  expect((await game.state()).board).toEqual(dealt);
  await game.press(/^Shuffle/);
  expect((await game.state()).board).toEqual(shuffled);
});

test("a hopeless large deal is refused with its cause", async ({ game }) => {
  await game.open({ rows: 50, cols: 50, kinds: 42, seed: "a", ice: 2400, gravity: "inward", turns: "any" });
  await expect(game.notice).toContainText("No deal that can be cleared");
});

test.describe("on a slow phone", () => {
  test.use(PHONE);

  test("motion is drawn with fewer pixels, and comes to rest sharp", async ({ game, page }) => {
    await game.open({ rows: 8, cols: 6, kinds: 8, seed: "a", gravity: "down" });
    const width = () => game.canvas.evaluate((canvas) => canvas.width);
    await game.settle();
    const sharp = await width();
    await game.canvas.evaluate((canvas) => {
      // Each reading of the clock finds it later, so that every frame seems slow.
      const now = performance.now.bind(performance);
      let late = 0;
      performance.now = () => now() + 4 * late++;
      window.widths = new Set();
      new MutationObserver(() => widths.add(canvas.width)).observe(canvas, { attributeFilter: ["width"] });
    });
    await game.playAny(2);
    await game.expectDrawnAsState();
    expect(Math.min(...(await page.evaluate(() => [...widths])))).toBeLessThan(sharp * 0.51);
    expect(await width()).toBe(sharp);
  });
});
