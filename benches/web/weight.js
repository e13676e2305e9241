// Lists what a first visit downloads, in each language, and fails if that is over the budget.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { chromium } from "@playwright/test";
import { launchOptions } from "../../tests/browser/support/chromium.js";
import { DIST, startServer } from "../../tests/browser/support/server.js";
import { BUDGET_KB, firstLoad, totalKilobytes } from "./first-load.js";

const show = (kilobytes, what) => console.log(`${kilobytes.toFixed(1).padStart(7)} KB  ${what}`);

const server = await startServer();
const browser = await chromium.launch(launchOptions);
for (const locale of ["en-US", "zh-CN"]) {
  const files = await firstLoad({ browser, url: server.url }, locale);
  for (const [name, bytes] of files) show(bytes / 1000, name);
  show(totalKilobytes(files), `first load in ${locale}, gzipped, of at most ${BUDGET_KB}\n`);
  if (totalKilobytes(files) > BUDGET_KB) process.exitCode = 1;
}
for (const name of ["embed.js", "lianliankan.html"]) {
  show(gzipSync(readFileSync(join(DIST, name))).length / 1000, `${name}, gzipped`);
}
await browser.close();
await server.close();
