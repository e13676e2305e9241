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

test("a blocked pair is known, missed pairs come back across a reload, and practice changes nothing", async ({
  game,
  page,
}) => {
  await listen(page);
  const pairs = numbered(8);
  await game.open({ pairs: JSON.stringify(pairs), seed: "a" });
  const pupil = new Pupil(page);
  const blocked = await pupil.blockedPair();
  await pupil.pick(...blocked);
  await expect(pupil.notice).toContainText("Right pair");
  const [known] = pairs.filter(([front]) => blocked.includes(front));
  const [slip, other] = pairs.filter((pair) => pair !== known);
  await pupil.pick(other[0], slip[0], known[1]);
  await expect(pupil.notice).toContainText("not a pair");
  await pupil.match(2);
  for (const key of "urna") await page.keyboard.press(key);
  await game.reload();
  expect((await game.state()).remaining).toBe(12);

  await pupil.clearRound();
  await game.reload();
  expect(await game.state()).toMatchObject({ round: 2, rounds: 2, remaining: 8 });
  expect(await pupil.texts()).toContain(slip[0]);
  await pupil.finish();
  await expect(pupil.result).toContainText("7 of 8");
  await expect(pupil.result.getByRole("listitem")).toHaveText([slip.join("")]);
  await game.press("Start again", "Go back to it", "Practise this one");
  await pupil.finish();
  await expect(pupil.result).toContainText("7 of 8");
  expect(await misses(page)).toEqual([pairs.map((pair) => Number(pair === slip))]);
});

test("a hint and running out of time are misses, and a teacher may allow no hints", async ({
  game,
  page,
}) => {
  await listen(page);
  await game.open(activity({ pairs: numbered(4), seconds: 30 }));
  const pupil = new Pupil(page);
  const pass = await holdTime(page);
  await game.press(/^Hint/);
  await expect(pupil.notice).toContainText("are a pair");
  await pupil.match(3);
  await pass(31_000);
  await game.press("Next round");
  await pupil.finish();
  await expect(pupil.result).toContainText("2 of 4");

  await game.open(activity({ pairs: numbered(4), hints: false }));
  await page.keyboard.press("h");
  expect(await game.call("hint")).toBe(null);
  await expect(game.button(/^Hint/)).toHaveCount(0);
});

test("each text is named, read aloud, and shown whole when its tile cuts it", async ({ game, page }) => {
  await page.addInitScript(() => {
    window.said = [];
    speechSynthesis.speak = ({ text, lang }) => window.said.push([text, lang]);
  });
  const long = "The process by which plants turn light into sugar. ".repeat(3).trim();
  await game.open(activity({ pairs: [["光合作用", long], ...numbered(7)], voices: ["zh-CN", ""] }));
  const pupil = new Pupil(page);
  await expect(game.element.getByRole("gridcell", { name: /^光合作用, row/ })).toHaveCount(1);
  await game.settle();
  await pupil.pick(long);
  await expect(game.element.locator(".whole-text")).toHaveText(long);
  await pupil.pick(long, "word 1");
  await expect(game.element.locator(".whole-text")).toHaveCount(0);
  expect(await page.evaluate(() => window.said)).toEqual([["word 1", "zh-CN"]]);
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
  const isPainted = () =>
    game.canvas.evaluate((canvas) => {
      const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
      return new Uint32Array(data.buffer).includes(0xffff00ff);
    });
  await expect.poll(isPainted).toBe(true);
  await page.evaluate(() => {
    window.said = [];
    speechSynthesis.speak = ({ text }) => window.said.push(text);
  });
  await game.press("Read aloud");
  await new Pupil(page).finish();
  expect(await misses(page)).toEqual([[0, 0]]);
  expect(await page.evaluate(() => window.said.map((text) => text[0]))).toEqual(["词", "词"]);

  await game.element.evaluate((element) => element.setAttribute("pairs", "a - b\nc\nd - e"));
  await expect(page.getByRole("alert")).toContainText("Line 2");
});
