// No action may discard moves unless they can be had back.
import { expect, Game, holdTime, test } from "./support/game.js";

const remaining = async (game) => (await game.state()).remaining;

async function shareLink(game, label) {
  await game.press("Menu", "Share");
  const link = await game.element.getByLabel(label).inputValue();
  await game.press("Close");
  return link;
}

test("a tab that was left open catches up with another, whatever is pressed in it", async ({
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
  await other.playAny(2);
  await expect.poll(() => remaining(game)).toBe(76);
  await expect(game.notice).toContainText("another tab");

  await page.evaluate(() => (window.isFrozen = true));
  await other.playAny(3);
  await other.page.close();
  await game.press("Pause");
  expect(await game.state()).toMatchObject({ remaining: 70, status: "paused" });
  await game.reload();
  expect(await remaining(game)).toBe(70);
});

test("games that were restarted, replaced or left can be had back after a reload", async ({ game }) => {
  await game.open({ preset: "small", seed: "friend" });
  await game.playAny();
  await game.press("New game", "Start");
  await expect(game.button("Go back to it")).toBeVisible();
  await game.playAny(2);
  await game.press("New game", "Start");
  await expect(game.button("Go back to it")).toBeVisible();
  await game.playAny(3);
  await game.press("Undo", "Undo", "Undo", "Restart");
  await game.reload();

  await game.press("Menu", "Unfinished games");
  await expect(game.button(/tiles left/)).toHaveText([/80 tiles left/, /76 tiles left/, /78 tiles left/]);
  await game.press(/80 tiles left/, "Redo", "Redo", "Redo");
  expect(await remaining(game)).toBe(74);
  await game.press("Menu", "Unfinished games", /76 tiles left/);
  expect(await remaining(game)).toBe(76);
  await game.press("Menu", "Unfinished games");
  await expect(game.button(/tiles left/)).toHaveText([/74 tiles left/, /78 tiles left/]);
});

test("the clock is saved between moves, so a killed browser gives no time back", async ({ game, page }) => {
  await game.open({ preset: "small", seed: "killed" });
  const pass = await holdTime(page);
  await pass(60_000);
  const storedTime = () =>
    page.evaluate(async () => {
      await Lianliankan.ready;
      const [, item] = Object.entries(localStorage).find(([key]) => key.includes(":game-"));
      return Lianliankan.state(Lianliankan.load(JSON.parse(item).save)).elapsed_ms;
    });
  await expect.poll(storedTime).toBeGreaterThanOrEqual(60_000);
});

test("a replay shared from its middle is whole, and links keep waiting when stuck", async ({
  game,
  page,
}) => {
  await game.open({ board: "[[1,2,3,4,4],[2,1,3,5,5]]", on_stuck: "wait" });
  await game.play([0, 3, 0, 4]);
  await game.play([1, 3, 1, 4]);
  await game.open(await shareLink(game, "Link to a replay"));
  await game.press("Next");
  const again = await shareLink(game, "Link to a replay");
  await page.goto("/icon.svg");
  await game.open(again);
  await expect(game.notice).toHaveText("Replay 0/2");
  await game.press("Play it myself");
  await expect(game.button("Hint")).toBeVisible();
  for (let n = 0; n < 3; n++) await game.playAny();
  expect((await game.state()).status).toBe("stuck");
});

test("where sharing and downloads do nothing, the text can be copied and pasted", async ({ game, page }) => {
  await page.addInitScript(() => {
    navigator.share = () => Promise.reject(new DOMException("", "NotAllowedError"));
    Object.defineProperty(navigator, "userAgent", { value: "MicroMessenger/8" });
    HTMLAnchorElement.prototype.click = () => {};
  });
  await game.open({ preset: "small", seed: "chat" });
  await game.win();
  await game.press("Share", "Send…");
  await expect(game.element.getByRole("dialog")).toContainText(/Copied|copy it now/);
  await game.press("Close", "Menu", "Records", "Export progress");
  const field = game.element.getByLabel("The text of lianliankan-progress.json");
  await expect(field).toBeVisible();
  const text = await field.inputValue();

  await page.goto("/icon.svg");
  await page.evaluate(() => localStorage.clear());
  await game.open({ preset: "small", seed: "elsewhere" });
  await game.press("Menu", "Records");
  await game.element.locator("summary").click();
  await game.element.getByRole("textbox").fill(text);
  await expect(game.notice).toHaveText("Progress imported.");
  await game.press("Menu", "Records");
  await expect(game.element.getByRole("rowheader")).toHaveText(["Small"]);
});
