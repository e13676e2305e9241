// Redraws the icons in public/ from the logo: `node www/art/draw-icons.js`. Shrink the PNGs with pngquant afterwards.
import { writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { chromium } from "@playwright/test";
import { launchOptions } from "../../tests/browser/support/chromium.js";
import { classicScript } from "../build/bundle.js";

const folder = fileURLToPath(new URL("..", import.meta.url));

const browser = await chromium.launch(launchOptions);
const page = await browser.newPage();
await page.setContent('<body style="margin: 0">');
await page.addScriptTag({ content: await classicScript("file", `${folder}art/icon.jsx`) });
const draw = (radius, scale) => page.evaluate((values) => window.drawIcon(...values), [radius, scale]);
writeFileSync(`${folder}public/icon.svg`, `${await draw(112, 1)}\n`);
// Android and iOS cut their own shape out of a full square, so there the emblem keeps clear of the edge.
for (const [name, size, radius, scale] of [
  ["icon-192.png", 192, 112, 1],
  ["icon-512.png", 512, 112, 1],
  ["icon-maskable.png", 512, 0, 0.74],
  ["apple-touch-icon.png", 180, 0, 0.92],
]) {
  await page.setViewportSize({ width: size, height: size });
  await draw(radius, scale);
  await page.screenshot({ path: `${folder}public/${name}`, omitBackground: true });
}
await browser.close();
