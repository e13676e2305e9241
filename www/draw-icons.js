// Redraws the PNG icons from public/icon.svg: `node www/draw-icons.js`. Shrink them with pngquant afterwards.
import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { chromium } from "@playwright/test";
import { launchOptions } from "../tests/browser/support/chromium.js";

const folder = fileURLToPath(new URL("public/", import.meta.url));
const rounded = readFileSync(`${folder}icon.svg`, "utf8");
// Android and iOS cut their own shape out of a full square, so the picture keeps clear of the edge.
const square = (scale) =>
  `${rounded}<style>svg > rect { rx: 0 } #art { scale: ${scale}; transform-origin: center }</style>`;

const browser = await chromium.launch(launchOptions);
for (const [name, size, markup] of [
  ["icon-192.png", 192, rounded],
  ["icon-512.png", 512, rounded],
  ["icon-maskable.png", 512, square(0.76)],
  ["apple-touch-icon.png", 180, square(0.92)],
]) {
  const page = await browser.newPage({ viewport: { width: size, height: size } });
  await page.setContent(`<body style="margin: 0">${markup}`);
  await page.screenshot({ path: folder + name, omitBackground: true });
}
await browser.close();
