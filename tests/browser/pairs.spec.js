// An activity of pairs, as a pupil plays it.
import { DEFAULTS, pack } from "../../www/src/modes/pairs/activity.js";
import { expect, holdTime, PHONE, test } from "./support/game.js";
import { Pupil } from "./support/pupil.js";

const numbered = (count) => Array.from({ length: count }, (_, n) => [`word ${n}`, `词 ${n}`]);
const activity = (settings) => ({ activity: pack({ ...DEFAULTS, ...settings }), seed: "a" });

const listen = (page) =>
  page.addInitScript(() => {
    addEventListener("lianliankan-finished", ({ detail }) => {
      window.finished = [...(window.finished ?? []), detail.results];
    });
  });
const misses = (page) =>
  page.evaluate(() => window.finished.map((results) => results.map((pair) => pair.misses)));

test.use(PHONE);

const DEFINITION = "The process by which green plants use the light of the sun to make their own food";

/** Of each tile: its text as it is set, and whether all of that lies inside the tile. */
const setTexts = (game) =>
  game.element.locator(".card-face .side-text").evaluateAll((texts) =>
    texts.map((text) => {
      const range = new Range();
      range.selectNodeContents(text);
      const [ink, cell] = [range, text.closest("[role=gridcell]")].map((part) =>
        part.getBoundingClientRect(),
      );
      const lines = new Set([...range.getClientRects()].map(({ top }) => Math.round(top))).size;
      const isInside =
        ink.left >= cell.left && ink.right <= cell.right && ink.top >= cell.top && ink.bottom <= cell.bottom;
      return {
        text: text.textContent,
        lang: text.lang,
        size: Number.parseFloat(getComputedStyle(text).fontSize),
        lines,
        isInside,
      };
    }),
  );

async function expectWhole(game, count, leastSize) {
  await game.settle();
  const texts = await setTexts(game);
  expect(texts).toHaveLength(count);
  expect(texts.filter(({ isInside, size }) => !isInside || size < leastSize)).toEqual([]);
  return texts;
}

// tests/node/pairs-play.test.js has what counts as a miss.
test("each answer is remarked on, and on a small phone the result shows its list and its code", async ({
  game,
  page,
}) => {
  await page.setViewportSize({ width: 320, height: 568 });
  const pairs = numbered(8);
  await game.open(activity({ pairs, seconds: 30 }));
  const pupil = new Pupil(page);
  const pass = await holdTime(page);
  const blocked = await pupil.blockedPair();
  await pupil.pick(...blocked);
  await expect(pupil.notice).toContainText("Right pair");
  const [slip, other] = pairs.filter(([front]) => !blocked.includes(front));
  await pupil.pick(slip[0], other[1]);
  await expect(pupil.notice).toContainText("not a pair");
  await game.press(/^Hint/);
  await expect(pupil.notice).toContainText("are a pair");
  for (const key of "urna") await page.keyboard.press(key);
  await pass(31_000);
  await game.press("Next round");
  await game.win();
  await expect(pupil.result).toContainText("1 of 8");
  await game.press("Start again", "Go back to it");
  await expect(pupil.result.getByRole("heading", { name: "You missed 7" })).toBeVisible();
  await expect(pupil.result.getByRole("listitem")).toHaveCount(7);
  await page.getByLabel("type your name").fill("Mei");
  await expect(page.getByLabel("Send this code")).toBeInViewport({ ratio: 1 });
  await expect(game.button("Copy")).toBeInViewport({ ratio: 1 });
  await game.press("Practise these");
  await expect(pupil.notice).toContainText("Practice");
});

test("every text is whole and legible, from a phone to a projector, and for two teams", async ({
  game,
  page,
}) => {
  const pairs = [
    ["光合作用", `${DEFINITION}. `.repeat(2).trim()],
    ["CuSO4·5H2O", "床前明月光，疑是地上霜。".repeat(6)],
    ["Hyperinflation", "x".repeat(200)],
    ...numbered(5).map(([front]) => [front, `${DEFINITION} ${front}`]),
  ];
  await game.open(activity({ pairs, hints: false }));
  await expect(game.button(/^Hint/)).toHaveCount(0);
  const { faces } = await game.state();
  const texts = await expectWhole(game, 16, 12);
  expect(texts.map(({ text }) => text)).toEqual(faces.flat().filter(Boolean));
  const setAs = (text) => texts.find((tile) => tile.text === text);
  expect([setAs("CuSO4·5H2O").lines, setAs("Hyperinflation").lines, setAs("光合作用").lang]).toEqual([
    1,
    1,
    "zh-CN",
  ]);
  await expect(game.element.locator(".scroller")).toHaveAttribute("data-more", "bottom");
  await game.press("Shuffle");
  await expectWhole(game, 16, 12);
  await game.press("Pause");
  expect(await setTexts(game)).toEqual([]);
  await game.press("Resume");

  await page.setViewportSize({ width: 1920, height: 1080 });
  await expect
    .poll(async () => (await game.element.getByRole("grid").boundingBox()).width)
    .toBeGreaterThan(1800);
  const projected = await expectWhole(game, 16, 16);
  expect(projected.find(({ text }) => text === pairs[3][1]).size).toBeGreaterThanOrEqual(24);
  await game.press("Full screen");
  await expect(game.button("Leave full screen")).toBeVisible();
  await game.press("Two teams", "Start");
  await expect(page.locator(".duel")).toHaveAttribute("data-phase", "playing");
  await expectWhole(game, 32, 12);
});

test("on a turned board the cells keep their order, and taps and arrow keys follow the screen", async ({
  game,
  page,
}) => {
  await game.open(activity({ pairs: numbered(3) }));
  const { rows, cols, faces } = await game.state();
  const [first, next] = [await game.centre(0, 0), await game.centre(0, 1)];
  expect([rows, cols, next.x - first.x, next.y > first.y]).toEqual([2, 3, 0, true]);
  await game.pick(0, 2);
  expect((await game.state()).selected).toEqual([0, 2]);
  await game.cell(0, 0).focus();
  for (const key of ["ArrowDown", "ArrowRight"]) await page.keyboard.press(key);
  await expect(game.cell(1, 1)).toBeFocused();
  await expect(game.cell(1, 1)).toHaveText(faces[1][1]);
});

test("a tile is read aloud when it is picked or held, until a pause, and a missing voice is named", async ({
  game,
  page,
}) => {
  await page.addInitScript(() => {
    window.said = [];
    window.SpeechSynthesisUtterance = function (text) {
      this.text = text;
    };
    speechSynthesis.getVoices = () => [{ lang: "en-GB" }];
    speechSynthesis.speak = ({ text, voice }) => window.said.push(`${text} ${voice.lang}`);
    speechSynthesis.cancel = () => window.said.push("stop");
  });
  const said = () => page.evaluate(() => window.said.splice(0));
  await game.open(activity({ pairs: numbered(4), voices: ["en-US", "zh-CN"] }));
  const pupil = new Pupil(page);
  await pupil.pick("词 1");
  await expect(pupil.notice).toContainText("no voice for Chinese");
  await game.element.getByRole("gridcell", { name: /^word 2, row/ }).press("l");
  expect(await said()).toEqual(["stop", "stop", "word 2 en-GB"]);
  expect((await game.state()).selected).not.toBe(null);
  await game.press("Pause");
  expect(await said()).toEqual(["stop"]);
});

test("the element takes pictures, begins at a given round, and names a bad list", async ({ game, page }) => {
  await listen(page);
  await game.open("/pages/two-boards.html");
  const svg =
    '<svg xmlns="http://www.w3.org/2000/svg"><rect width="100%" height="100%" fill="%23f0f"/></svg>';
  const pairs = numbered(4).map(([text, back]) => [
    { image: `data:image/svg+xml,${svg}`.replace("<rect", `<rect id="${back}"`), text },
    back,
  ]);
  await page.evaluate((pairs) => {
    const element = Object.assign(document.createElement("lianliankan-game"), { pairs });
    for (const [name, value] of Object.entries({ per_round: 2, round: 2, seed: "a" }))
      element.setAttribute(name, value);
    document.body.replaceChildren(element);
    return element.ready;
  }, pairs);
  const { faces } = await game.state();
  expect(faces).toEqual(
    await page.evaluate(
      (pairs) => Lianliankan.state(Lianliankan.new_game({ pairs, per_round: 2, round: 2, seed: "a" })).faces,
      pairs,
    ),
  );
  await expect(game.element.locator(".card-face img")).toHaveCount(2);
  await expect(game.element.getByRole("gridcell", { name: /^word/ })).toHaveCount(2);
  await page.evaluate(() => {
    window.said = [];
    speechSynthesis.speak = ({ text }) => window.said.push(text);
  });
  await game.press("Read aloud");
  await new Pupil(page).finish();
  expect(await misses(page)).toEqual([[0, 0]]);
  expect(await page.evaluate(() => window.said.map((text) => text[0]))).toEqual(["词", "词"]);

  const named = pairs.map(([picture]) => [picture, picture.text.toUpperCase()]);
  await game.element.evaluate((element, pairs) => void Object.assign(element, { pairs }), named);
  await expect(game.element.getByRole("gridcell", { name: /^Picture, row/ })).toHaveCount(2);

  await game.element.evaluate((element) => element.setAttribute("pairs", "a - b\nc\nd - e"));
  await expect(page.getByRole("alert")).toContainText("Line 2");
});
