// Every screen on the narrowest phone, in a pseudo-language whose words are all longer than English ones.
import { cutLabels } from "./support/cut-labels.js";
import { expect, STILL_PHONE, test } from "./support/game.js";
import { TOURS } from "./support/tours.js";

const NARROW = { ...STILL_PHONE, viewport: { width: 320, height: 568 } };
const LONGER_BY = 0.4;

test.use(NARROW);

test("a label that is cut is found", async ({ game, page }) => {
  await game.open({ rows: 4, cols: 4 });
  await game
    .button("Shuffle")
    .evaluate(({ style }) => (style.cssText = "flex: none; width: 60px; white-space: pre"));
  expect(await page.evaluate(cutLabels, 1)).toContain("Shuffle");
});

for (const [name, tour] of Object.entries(TOURS))
  test(`no label is cut in ${name}`, async ({ game, browser }) => {
    const phones = [];
    const phone = async (address) => {
      phones.push(await browser.newPage({ ...NARROW, reducedMotion: "reduce" }));
      await phones.at(-1).goto(address);
      return phones.at(-1);
    };
    const cut = [];
    const look = async (screen, page = game.page) =>
      cut.push(...(await page.evaluate(cutLabels, LONGER_BY)).map((label) => `${screen}: ${label}`));
    await tour({ game, look, phone });
    await Promise.all(phones.map((page) => page.close()));
    expect(cut).toEqual([]);
  });
