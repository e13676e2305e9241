// Which language a visitor gets, and downloads. tests/node/words.test.js checks the catalogues themselves.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { languageOfPart } from "../../www/src/shell/release/marks.js";
import { expect, STILL_PHONE, test } from "./support/game.js";
import { ROOT } from "./support/server.js";

const phrases = (folder) => JSON.parse(readFileSync(join(ROOT, `www/locales/${folder}/first.json`)));
const languagesOf = (urls) => [...new Set(urls.flatMap((url) => languageOfPart(url) ?? []))].sort();

test.use(STILL_PHONE);

test("each tag gives its language, and downloads no other", async ({ game, page }) => {
  const own = ["en", "zh-Hans", "zh-Hant", "ja", "ko", "vi", "id", "th", "es", "pt", "fr", "de", "ru", "ar"];
  const others = {
    zh: "zh-Hans",
    "zh-CN": "zh-Hans",
    "zh-TW": "zh-Hant",
    "zh-HK": "zh-Hant",
    "pt-BR": "pt",
    sw: "en",
  };
  const asked = [];
  page.on("request", (request) => asked.push(request.url()));
  for (const [lang, folder] of [...own.map((tag) => [tag, tag]), ...Object.entries(others)]) {
    await game.open({ lang, rows: 2, cols: 2 });
    await expect(game.button(phrases(folder).hint), lang).toBeVisible();
    expect(languagesOf(asked.splice(0)), lang).toEqual([folder]);
  }
});

test.describe("in Taiwan", () => {
  test.use({ locale: "zh-TW", serviceWorkers: "allow" });

  test("the game is in Traditional Chinese, and its offline copy gains each language that is used", async ({
    game,
    page,
    context,
  }) => {
    const kept = async () =>
      languagesOf(
        await page.evaluate(async () => {
          const stores = await Promise.all(
            (await caches.keys()).map(async (name) => (await caches.open(name)).keys()),
          );
          return stores.flat().map(({ url }) => url);
        }),
      );
    await game.open();
    await expect(page).toHaveTitle(/連連看/);
    await expect(page.locator("html")).toHaveAttribute("lang", "zh-TW");
    await expect.poll(kept).toEqual(["zh-Hant"]);
    await game.open({ lang: "ko" });
    await expect.poll(kept).toEqual(["ko", "zh-Hant"]);
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    await context.setOffline(true);
    await game.open({ lang: "zh-HK", rows: 2, cols: 2 });
    await expect(game.button(phrases("zh-Hant").hint)).toBeVisible();
  });
});

test("Arabic mirrors the interface, but not the board or its keys", async ({ game, page }) => {
  const across = async (part) => (await part.boundingBox()).x;
  await game.open({ lang: "ar", board: "[[1,2,2,1]]" });
  expect(await across(game.button(phrases("ar").pause))).toBeGreaterThan(300);
  expect(await across(game.cell(0, 0))).toBeLessThan(await across(game.cell(0, 1)));
  await game.cell(0, 0).focus();
  await page.keyboard.press("ArrowRight");
  await expect(game.cell(0, 1)).toBeFocused();
  await game.play([0, 1, 0, 2]);
  expect((await game.state()).board).toEqual([[1, 0, 0, 1]]);
  await game.expectDrawnAsState();
  await game.play([0, 0, 0, 3]);
  await expect(game.element.locator(".card")).toHaveCSS("direction", "rtl");
});
