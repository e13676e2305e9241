// Sending a result, and moving progress. What a link of progress holds is in tests/node/progress-link.test.js.
import jsQR from "jsqr";
import { expect, Game, STILL_PHONE, test } from "./support/game.js";
import { startServer } from "./support/server.js";

test.use(STILL_PHONE);

/** Reads a QR code in a PNG as a camera would. */
async function scan(page, base64) {
  const { data, width, height } = await page.evaluate(async (base64) => {
    const image = await createImageBitmap(await (await fetch(`data:image/png;base64,${base64}`)).blob());
    const { width, height } = image;
    const pen = new OffscreenCanvas(width, height).getContext("2d");
    pen.drawImage(image, 0, 0);
    const greens = pen.getImageData(0, 0, width, height).data.filter((_, n) => n % 4 === 1);
    return { data: btoa(Array.from(greens, (green) => String.fromCharCode(green)).join("")), width, height };
  }, base64);
  const greens = Buffer.from(data, "base64");
  const pixels = Uint8ClampedArray.from({ length: 4 * greens.length }, (_, n) => greens[n >> 2]);
  return jsQR(pixels, width, height)?.data;
}

test("Send hands over a picture and a link, and without a share sheet the link is copied", async ({
  game,
  page,
  context,
  baseURL,
}) => {
  // A picture has no code for an address that only this computer knows.
  const site = "https://school.example/";
  await page.route(`${site}**`, async (route) =>
    route.fulfill({ response: await route.fetch({ url: route.request().url().replace(site, baseURL) }) }),
  );
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await game.open(`${site}#rows=2&cols=4&kinds=2&seed=send`);
  const { board } = await game.state();
  await game.win();
  await game.press("Share");
  await expect(game.element.getByRole("img", { name: /^I won this game/ })).toBeVisible();
  await expect(game.element.getByRole("textbox")).toHaveCount(0);
  await game.press("Copy link");
  await expect(game.element.getByText("Copied.")).toBeVisible();
  const copied = await page.evaluate(() => navigator.clipboard.readText());
  const [saved] = await Promise.all([page.waitForEvent("download"), game.press("Save picture")]);
  expect(saved.suggestedFilename()).toBe("lianliankan.png");

  await page.evaluate(() => {
    navigator.canShare = () => true;
    navigator.share = async ({ text, files: [file] }) => {
      const reader = new FileReader();
      reader.onload = () => (window.sent = { text, picture: reader.result.split(",")[1] });
      reader.readAsDataURL(file);
    };
  });
  await game.press("Close", "Share");
  await expect(game.element.locator(".result-picture img")).toBeVisible();
  await game.press("Send");
  const { text, picture } = await (await page.waitForFunction(() => window.sent)).jsonValue();
  const link = await scan(page, picture);
  expect([text, text.split("\n")[1]]).toEqual([copied, link]);
  await game.open(link);
  await expect.poll(() => game.state()).toMatchObject({ board, status: "playing" });
});

test("a page that forbids data: pictures still shows the result, and sends its link", async ({
  game,
  page,
}) => {
  const policy = "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'";
  const server = await startServer({ headers: { "Content-Security-Policy": policy } });
  await page.addInitScript(() => {
    navigator.canShare = () => true;
    navigator.share = async (data) => (window.sent = data);
  });
  await game.open(`${server.url}#rows=2&cols=4&kinds=2`);
  await game.win();
  await game.press("Share", "Send");
  await expect(game.element.locator(".result-picture").getByText("Score")).toBeVisible();
  expect(await page.evaluate(() => window.sent)).toEqual({
    text: expect.stringContaining("I won"),
    url: expect.stringContaining("#puzzle="),
  });
  await server.close();
});

test("a scanned code adds its progress to another device's, once that is agreed to", async ({
  game,
  page,
  browser,
}) => {
  const give = (page, stars) =>
    page.evaluate((stars) => {
      localStorage["lianliankan:progress"] = JSON.stringify({ version: 1, records: {}, stars, days: [] });
    }, stars);
  await game.openRelaxed();
  await give(page, { 1: 3, 2: 1 });
  await game.press("Menu", "Records", "Move to another device");
  const code = await game.element.getByRole("img", { name: /^QR code/ }).screenshot();
  const link = await scan(page, code.toString("base64"));

  const other = await new Game(await browser.newPage(STILL_PHONE)).open(link.slice(0, -9));
  const starsThere = () => other.page.evaluate(() => JSON.parse(localStorage["lianliankan:progress"]).stars);
  await expect(other.element.getByRole("dialog")).toContainText("cut short or damaged");
  await give(other.page, { 1: 2, 2: 2, 3: 1 });
  await other.open(link);
  await expect(other.element.getByRole("dialog")).toContainText("4 stars");
  expect(await starsThere()).toEqual({ 1: 2, 2: 2, 3: 1 });
  await other.press("Add to this device");
  await expect(other.element.locator(".home-screen")).toBeVisible();
  expect(await starsThere()).toEqual({ 1: 3, 2: 2, 3: 1 });
  expect(other.page.url()).not.toContain("progress");
  // They are no newcomer there.
  await expect(other.button(/^Continue/)).toBeHidden();
  await other.reload();
  await expect(other.button("Undo")).toBeVisible();
  await other.page.close();
});
