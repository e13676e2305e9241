import { readFileSync } from "node:fs";
import { CROSSED, expect, holdTime, STILL_PHONE, test, toucher } from "./support/game.js";

const cases = JSON.parse(readFileSync(new URL("../fixtures/cases/solver.json", import.meta.url), "utf8"));
const traps = cases.filter(({ winnable, traps }) => winnable && traps.length > 0);

test("a gravity game is won by hints alone, with no shuffle", async ({ game, page }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await game.open({ rows: 2, cols: 4, kinds: 3, gravity: "shear-vertical", on_stuck: "wait" });
  for (let left = 8; left > 0; left -= 2) {
    await game.press("Hint");
    await expect(game.notice).toHaveText("Try this pair!");
    await game.play((await game.spoken.textContent()).match(/\d+/g).map((number) => number - 1));
  }
  await expect(game.element.locator(".card")).toContainText("Board cleared!Assisted");
  await page.keyboard.press("u");
  await expect(game.element.locator(".card")).toBeHidden();
  expect(await game.state()).toMatchObject({ status: "playing", remaining: 2 });
});

test("a trap is noticed, and rewound out of", async ({ game }) => {
  const { board, gravity, traps: moves } = traps.at(-1);
  await game.open({ board: JSON.stringify(board), gravity, on_stuck: "wait" });
  await game.play(moves[0]);
  await expect(game.notice).toHaveText(/can no longer be cleared|No moves are left/);
  await game.settle();
  if ((await game.call("moves")).length > 0) await game.playAny();
  await expect(game.element.locator(".notice button")).toHaveText(["Rewind", "Undo", "Shuffle"]);
  await game.press("Rewind");
  expect(await game.state()).toMatchObject({ board, score: 0 });
  expect((await game.call("hint")).safe).toBe(true);
  await game.expectDrawnAsState();
});

test("with the warning off, only a hint tells of a lost position, and it is not called safe", async ({
  game,
}) => {
  await game.open({ board: "[[1,2,3,3],[2,1,4,4],[5,5,6,6]]", on_stuck: "wait" });
  await expect(game.notice).toContainText("can no longer be cleared");
  await game.set("Warn when a win is out of reach", "Off");
  await expect(game.notice).not.toContainText("can no longer be cleared");
  await game.press("Hint");
  await expect(game.notice).toContainText("can no longer be cleared");
  await expect(game.spoken).toContainText("may not lead to a win");
});

test("the setting to wait leaves a dead end to the player", async ({ game }) => {
  await game.open({ board: CROSSED });
  await game.set("With no moves left", "Wait");
  await game.play([0, 2, 1, 2]);
  await expect(game.notice).toHaveText("No moves are left.");
  await game.element.locator(".notice").getByRole("button", { name: "Shuffle" }).click();
  expect((await game.state()).status).toBe("playing");
});

test("a board with an odd count says that it cannot be cleared", async ({ game }) => {
  await game.open({ board: "[[1,1,1]]" });
  await expect(game.notice).toContainText("can be played, but not cleared");
});

test("a tap during a slide picks the tile under the finger", async ({ game, page }) => {
  await game.open({ board: "[[2,2],[3,3],[1,1]]", gravity: "down" });
  await game.settle();
  const pass = await holdTime(page);
  await game.play([2, 0, 2, 1]);
  await pass(150);
  await game.pick(0, 0);
  expect((await game.state()).selected).toEqual([1, 0]);
});

test("undo and redo restore the very picture", async ({ game }) => {
  await game.open({ rows: 4, cols: 6, seed: "undo", gravity: "outward" });
  const before = await game.picture();
  await game.playAny();
  await game.press("Shuffle");
  const after = await game.picture();
  await game.press("Hint", "Undo", "Undo");
  await game.expectPicture(before);
  await game.press("Redo", "Redo");
  await game.expectPicture(after);
});

test("auto-play can be stopped, sped up, and marks the win", async ({ game, page }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await game.open({ rows: 4, cols: 6, kinds: 6, gravity: "left" });
  await game.press("Menu", "Auto-play", "Stop");
  await expect(game.notice).not.toContainText("Auto-play");
  await game.press("Menu", "Auto-play", "Speed: normal");
  await expect(game.element.locator(".card")).toContainText("Auto-play: no record");
});

test("a right-click lights up a kind", async ({ game }) => {
  await game.open({ preset: "small", seed: "light" });
  const before = await game.picture();
  await game.cell(3, 3).click({ button: "right" });
  await expect(game.notice).toContainText("10 on the board");
  expect(await game.picture()).not.toBe(before);
  expect((await game.state()).selected).toBe(null);
});

test.describe("on a phone", () => {
  test.use(STILL_PHONE);

  test("a long press lights up a kind, and selects neither tile nor text", async ({ game, page }) => {
    await game.open({ preset: "small" });
    const touch = await toucher(page);
    await touch("touchStart", await game.centre(3, 3));
    await expect(game.notice).toContainText("10 on the board");
    await touch("touchEnd");
    expect([(await game.state()).selected, await page.evaluate(() => String(getSelection()))]).toEqual([
      null,
      "",
    ]);
  });
});
