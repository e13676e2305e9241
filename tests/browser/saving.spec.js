// Links, files and storage, as far as they need a browser. The rest is in tests/node/keeping.test.js.
import { readFileSync } from "node:fs";
import { expect, test } from "./support/game.js";

const fixture = (name) => readFileSync(new URL(`../fixtures/formats/${name}`, import.meta.url), "utf8");
const stored = (page) => page.evaluate(() => ({ ...localStorage }));
const position = async (game) => ({ ...(await game.state()), elapsed_ms: 0, selected: null });

async function shareLink(game, label) {
  await game.press("Menu", "Share");
  const link = await game.element.getByLabel(label).inputValue();
  await game.press("Close");
  return link;
}

async function importFile(game, text) {
  await game.element
    .locator("input[type=file]")
    .setInputFiles({ name: "p.json", mimeType: "application/json", buffer: Buffer.from(text) });
}

test("a shared puzzle opens beside the game in progress, and leaving it lasts over a reload", async ({
  game,
}) => {
  await game.open();
  const { board } = await game.state();
  await game.playAny();
  const own = await position(game);
  await game.open(`${await shareLink(game, "Link to this puzzle")}。快来玩`);
  await expect.poll(() => game.state()).toMatchObject({ board, score: 0 });
  await game.press("Back to my game");
  await game.reload();
  expect(await position(game)).toEqual(own);
});

test("a replay can be stepped through, scrubbed and played, and earns nothing", async ({ game, page }) => {
  await game.open({ rows: 2, cols: 4, kinds: 2 });
  const boards = [(await game.state()).board];
  for (let n = 0; n < 4; n++) {
    await game.playAny();
    boards.push((await game.state()).board);
  }
  const link = await shareLink(game, "Link to a replay");
  await page.goto("/icon.svg");
  await page.evaluate(() => localStorage.clear());
  await game.open(link);
  await game.press("Next", "Next", "Back");
  await game.pick(1, 3);
  expect(await game.state()).toMatchObject({ board: boards[1], selected: null });
  await game.element.getByRole("slider").fill("3");
  expect((await game.state()).board).toEqual(boards[3]);
  await game.press("Play");
  await expect(game.notice).toHaveText("Replay 4/4");
  expect(await stored(page)).toEqual({});
  await game.press("Play it myself");
  await expect(game.button("Hint")).toBeVisible();
  expect(page.url()).toContain("#puzzle=");
});

test("a bad link, and an item that cannot be read, are explained over a playable game", async ({
  game,
  page,
}) => {
  await page.addInitScript(() => localStorage.setItem("lianliankan:settings", '{"version":2}'));
  await game.open(`/#puzzle=${fixture("save-v1.txt").slice(0, 60)}`);
  await expect(game.notice).toContainText("newer release");
  await game.press("Got it");
  await expect(game.notice).toHaveText(/This link cannot be opened.*cut short/);
  await game.open("/#daily=2999-03-01");
  await expect(game.notice).toContainText("is not out yet");
  await game.playAny();
});

test("with storage blocked, play goes on and the player is told once", async ({ game, page }) => {
  await page.addInitScript(() =>
    Object.defineProperty(window, "localStorage", {
      get: () => {
        throw new DOMException("", "SecurityError");
      },
    }),
  );
  await game.open({ preset: "small" });
  await expect(game.notice).toContainText("progress is not being saved");
  await game.press("Got it");
  await game.win();
  await game.press("Menu", "Records");
  await expect(game.element.getByRole("rowheader")).toHaveText(["Small"]);
  await expect(game.notice).not.toContainText("not being saved");
});

test("exported progress imports again, and a bad file says why not", async ({ game, page }) => {
  await game.open();
  await game.playAny();
  const before = await position(game);
  await game.press("Menu", "Records");
  const [download] = await Promise.all([page.waitForEvent("download"), game.press("Export progress")]);
  const text = readFileSync(await download.path(), "utf8");

  await game.call("restart");
  await importFile(game, "{}");
  await expect(game.element.getByRole("alert")).toContainText("not exported");
  await importFile(game, text);
  await expect(game.notice).toContainText("Progress imported.");
  expect(await position(game)).toEqual(before);
});
