// How soon a first visit can play, on a slow line.
import { PHONE } from "../../tests/browser/support/game.js";
import { compared } from "./compare.js";

const SLOW_LINE = { offline: false, latency: 150, downloadThroughput: 200_000, uploadThroughput: 94_000 };

/** Runs in the page. */
function watchForBoard() {
  const parsed = new Promise((resolve) => addEventListener("DOMContentLoaded", resolve));
  window.playable = Promise.all([parsed, customElements.whenDefined("lianliankan-game")]).then(async () => {
    await document.querySelector("lianliankan-game").ready;
    await new Promise(requestAnimationFrame);
    return performance.now();
  });
}

async function untilPlayable({ browser, url }, path) {
  const page = await browser.newPage({ ...PHONE, deviceScaleFactor: 3, serviceWorkers: "block" });
  await page.addInitScript(watchForBoard);
  const session = await page.context().newCDPSession(page);
  await session.send("Network.enable");
  await session.send("Network.emulateNetworkConditions", SLOW_LINE);
  await page.goto(url + path);
  const time = await page.evaluate(() => window.playable);
  await page.close();
  return time;
}

export const firstVisit = compared(
  async (site) => ({ "Until playable, at 1.6 Mbit/s and 150 ms": await untilPlayable(site, "") }),
  { ratio: 0.75 },
  5,
);

export const coursePage = compared(
  async (site) => ({
    "Until a course page's board is playable, on the same line": await untilPlayable(
      site,
      "course-board.html",
    ),
  }),
  { ratio: 1 },
  3,
);
