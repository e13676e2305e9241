// Measures the built site in dist/, and prints one Markdown table row per target.
// `node benches/web/main.js paint idle` runs only those subjects.
import { chromium } from "@playwright/test";
import { launchOptions } from "../../tests/browser/support/chromium.js";
import * as inBrowser from "./browser.js";
import { hostBuiltSite, hostKeptSite } from "./hosts.js";
import * as loading from "./loading.js";
import * as memory from "./memory.js";
import * as inNode from "./module.js";

const [built, kept] = [await hostBuiltSite(), await hostKeptSite()];
const browser = await chromium.launch(launchOptions);
const wanted = process.argv.slice(2);
for (const [name, measure] of Object.entries({ ...inNode, ...loading, ...inBrowser, ...memory })) {
  if (wanted.length > 0 && !wanted.includes(name)) continue;
  for (const [what, measured, target, met] of await measure({ browser, url: built.url, keptUrl: kept.url })) {
    console.log(`| ${what} | ${measured} | ${target} | ${met ? "met" : "SHORT"} |`);
  }
}
await browser.close();
await Promise.all([built.close(), kept.close()]);
