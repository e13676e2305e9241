// What a first visit downloads: every response until the network is idle, gzipped at level 6.
import { gzipSync } from "node:zlib";

export const BUDGET_KB = 140;

/** Resolves to `[name, bytes]` for each file, largest first. */
export async function firstLoad({ browser, url }, locale = "en-US") {
  const viewport = { width: 390, height: 844 };
  const context = await browser.newContext({ viewport, locale, hasTouch: true, serviceWorkers: "block" });
  const page = await context.newPage();
  const files = [];
  const weigh = async (response) => [
    response.url().slice(url.length) || "index.html",
    gzipSync(await response.body()).length,
  ];
  page.on("response", (response) => files.push(weigh(response)));
  await page.goto(url);
  await page.locator("lianliankan-game").evaluate((game) => game.ready);
  await page.waitForLoadState("networkidle");
  const weighed = await Promise.all(files);
  await context.close();
  return weighed.sort(([, a], [, b]) => b - a);
}

export const totalKilobytes = (files) => files.reduce((sum, [, bytes]) => sum + bytes, 0) / 1000;
