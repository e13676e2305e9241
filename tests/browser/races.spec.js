import { expect, Game, holdTime, PHONE, setHidden, test } from "./support/game.js";

test.use(PHONE);

const SMALL = { rows: 4, cols: 4, kinds: 4, seed: "race" };

const bars = (game) => game.element.getByRole("progressbar");
const progress = (game) => bars(game).evaluateAll((all) => all.map((bar) => Number(bar.ariaValueNow)));
const expectProgress = (game, expected) => expect.poll(() => progress(game)).toEqual(expected);
const card = (game) => game.element.locator(".card");

/** A match after each wait, by real taps. */
async function playEvery(game, wait, milliseconds, matches) {
  for (let made = 0; made < matches; made++) {
    await wait(milliseconds);
    await game.playAny();
  }
}

async function linkAs(game, name) {
  await game.element.getByLabel("Your name").fill(name);
  await expect(game.element.getByRole("img", { name: /QR code/ })).toBeVisible();
  return game.element.getByRole("textbox", { name: "Challenge link" }).inputValue();
}

async function raceComputer(game, rival) {
  await game.press("Home", "Race", rival);
  await expect(bars(game)).toHaveCount(2);
}

test("a challenge is sent, raced and answered", async ({ game, page, browser }) => {
  await game.open(SMALL);
  const wait = await holdTime(page);
  await game.press("Restart");
  await game.call("hint");
  await playEvery(game, wait, 2000, 8);
  await game.press("Challenge a friend");
  const link = await linkAs(game, "<b>Mei</b> 梅");
  expect(link.length).toBeLessThan(200);

  const phone = await browser.newContext(PHONE);
  const friend = await new Game(await phone.newPage()).open(`${link}，快来！`);
  const friendWaits = await holdTime(friend.page);
  await expect(friend.element.locator(".lane.theirs")).toContainText(/<b>Mei<\/b> 梅.*had help/);
  await friendWaits(60_000);
  await expect(friend.element.locator(".standing")).toHaveText("0:16.0 to beat. Tap a tile to start");
  await friend.playAny();
  await expect(friend.element.locator(".standing")).toHaveText("You are 2 ahead");
  await friendWaits(4000);
  await expectProgress(friend, [2, 4]);
  await expect(friend.element.locator(".standing")).toHaveText("You are 2 behind");
  await playEvery(friend, friendWaits, 1000, 7);
  await expect(card(friend)).toContainText(/You win!.*by 5\.0 seconds.*0:11\.0.*0:16\.0/);
  await friend.press("Send your result back");
  const answer = await linkAs(friend, "Li");
  await phone.close();

  await game.open(answer);
  await expect(game.element.getByRole("dialog")).toContainText(/Li.* wins.*You0:16\.0.*Li.*0:11\.0/);
  await game.press("Race their ghost");
  await game.playAny();
  expect((await progress(game))[0]).toBe(2);
});

test("a save is a challenge, which stops with a hidden page and survives a reload", async ({
  game,
  page,
}) => {
  await game.open(SMALL);
  let wait = await holdTime(page);
  await game.press("Restart");
  const { board } = await game.state();
  await playEvery(game, wait, 20_000, 8);
  const save = await game.call("save");

  await game.open(`/index.html#challenge=${save}`);
  wait = await holdTime(page);
  expect((await game.state()).board).toEqual(board);
  expect(await bars(game).evaluateAll((all) => all.map((bar) => bar.ariaValueMax))).toEqual(["16", "16"]);
  await game.playAny();
  await wait(40_000);
  await expectProgress(game, [2, 4]);
  await setHidden(page, true);
  await wait(500_000);
  await setHidden(page, false);
  await wait(20_000);
  await expectProgress(game, [2, 6]);
  await game.press("Pause");
  await expect(game.element.locator(".thumbnail canvas")).toBeHidden();

  await game.reload();
  expect(await progress(game)).toEqual([2, 6]);
});

test("a cut or damaged challenge says so, and the player's game goes on", async ({ game }) => {
  await game.open(SMALL);
  await game.playAny();
  await game.press("Menu", "Share", "Challenge a friend");
  const link = await linkAs(game, "");
  await game.open(link.slice(0, -12));
  await expect(game.notice).toHaveText(/This link cannot be opened.*cut short/);
  await game.open(link.replace("llc1.", "llc1.A"));
  await expect(game.notice).toHaveText(/This link cannot be opened.*damaged/);
  await game.playAny();
});

test("beating the computer climbs a ladder that is kept, and losing does not", async ({ game, page }) => {
  await game.open();
  await game.playAny();
  const own = await page.evaluate(() => Object.keys(localStorage).find((key) => key.includes(":game-")));
  const savedPosition = () => page.evaluate((key) => JSON.parse(localStorage[key]).at, own);
  const before = await savedPosition();
  const wait = await holdTime(page);

  await raceComputer(game, /^Snail/);
  await game.playAny();
  await wait(30_000);
  await game.win();
  await expect(card(game)).toContainText(/You win!.*Up to rung 1 of 8/);

  await game.press("Next rival: Turtle");
  await expectProgress(game, [0, 0]);
  await game.playAny();
  await wait(600_000);
  await expectProgress(game, [2, 48]);
  await expect(game.element.locator(".standing")).toContainText("Turtle finished in");
  await game.reload();
  await expectProgress(game, [2, 48]);
  await game.win();
  await expect(card(game)).toContainText("Turtle wins");

  await game.press("Ladder");
  await expect(game.element.locator("[aria-current=step]")).toContainText("Turtle");
  expect(await savedPosition()).toBe(before);
});

test("a level's best run is raced as a ghost, and a quicker one takes its place", async ({ game, page }) => {
  await game.open();
  const wait = await holdTime(page);
  await game.press("Home", /Journey/, /^Level 1\b/, "Start");
  await wait(9000);
  await game.win();
  await game.press("Race your best");
  await expectProgress(game, [0, 0]);
  await wait(4000);
  await game.win();
  await expect(card(game)).toContainText(/You win!.*0:04\.0.*Your best0:09\.0/);
  await game.press("Home", "Race");
  await expect(game.button(/Level 1/)).toContainText("0:04.0");
});
