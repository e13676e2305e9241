// No action may discard moves unless they can be had back. What needs no browser is in tests/node/keeping.test.js.
import { expect, Game, test } from "./support/game.js";

const remaining = async (game) => (await game.state()).remaining;

test("a tab that was left open catches up with another, and its game can be had back", async ({
  game,
  page,
  context,
}) => {
  const address = { preset: "small", seed: "two tabs" };
  // As a frozen tab does, this one misses the browser's word of the change.
  await page.addInitScript(() =>
    addEventListener("storage", (event) => window.isFrozen && event.stopImmediatePropagation()),
  );
  await game.open(address);
  const other = await new Game(await context.newPage()).open(address);
  await other.playAny();
  await expect.poll(() => remaining(game)).toBe(78);
  await expect(game.notice).toContainText("another tab");

  await page.evaluate(() => (window.isFrozen = true));
  await other.playAny();
  await other.page.close();
  await game.press("Pause");
  expect(await game.state()).toMatchObject({ remaining: 76, status: "paused" });

  // A game that is replaced is offered back, and listed.
  await game.press("New game", "Medium");
  await expect(game.button("Go back to it")).toBeVisible();
  await game.press("Menu", "Unfinished games", /76 tiles left/);
  expect(await remaining(game)).toBe(76);
});

test("where sharing and downloads do nothing, the text can be copied and pasted", async ({ game, page }) => {
  await page.addInitScript(() => {
    navigator.share = () => Promise.reject(new DOMException("", "NotAllowedError"));
    Object.defineProperty(navigator, "userAgent", { value: "MicroMessenger/8" });
    HTMLAnchorElement.prototype.click = () => {};
  });
  await game.open({ rows: 2, cols: 4, kinds: 2, seed: "chat" });
  await game.win();
  await game.press("Share", "Send");
  await expect(game.element.getByRole("dialog")).toContainText(/Copied|Copy the link from the box/);
  await expect(game.element.getByText("Press and hold the picture")).toBeVisible();
  await game.press("Close", "Menu", "Records", "Export progress");
  const field = game.element.getByLabel("The text of lianliankan-progress.json");
  await expect(field).toBeVisible();
  const text = await field.inputValue();

  await game.element.locator("summary", { hasText: "Paste" }).click();
  await game.element.getByRole("textbox", { name: "Paste exported progress" }).fill(text);
  await expect(game.notice).toHaveText("Progress imported.");
});
