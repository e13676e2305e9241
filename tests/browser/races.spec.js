import { expect, Game, holdTime, PHONE, test } from "./support/game.js";

test.use(PHONE);

const TINY = { rows: 2, cols: 4, kinds: 2, seed: "race" };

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
  const field = game.element.getByRole("textbox", { name: "Challenge link" });
  await expect(game.button("Copy link")).toBeInViewport();
  await expect(field).toHaveCount(0);
  await game.element.getByText("Show links").click();
  return field.inputValue();
}

async function raceComputer(game, rival) {
  await game.press("Home", "Race", rival);
  await expect(bars(game)).toHaveCount(2);
}

test("a challenge is sent, raced and answered, and its result shows at each opening", async ({
  game,
  page,
  browser,
}) => {
  await game.open(TINY);
  const wait = await holdTime(page);
  await game.call("restart");
  await game.call("hint");
  await playEvery(game, wait, 2000, 4);
  await game.press("Share", "Challenge a friend");
  const link = await linkAs(game, "<b>Mei</b> 梅");
  expect(link.length).toBeLessThan(200);

  const phone = await browser.newContext(PHONE);
  const friend = await new Game(await phone.newPage()).open(`${link}，快来！`);
  const friendWaits = await holdTime(friend.page);
  await expect(friend.element.locator(".lane.theirs")).toContainText(/<b>Mei<\/b> 梅.*had help/);
  await expect(friend.element.locator(".standing")).toHaveText("0:08.0 to beat. Tap a tile to start");
  await friend.playAny();
  await expect(friend.element.locator(".standing")).toHaveText("You are 2 ahead");
  await friendWaits(4000);
  await expectProgress(friend, [2, 4]);
  await expect(friend.element.locator(".standing")).toHaveText("You are 2 behind");
  await friend.win();
  await expect(card(friend)).toContainText(/You win!.*by 4\.0 seconds.*0:04\.0.*0:08\.0/);
  await friend.press("Send your result back");
  const answer = await linkAs(friend, "Li");

  const expectResult = ({ element }) =>
    expect(element.getByRole("dialog")).toContainText(/Li. wins.*梅.0:08\.0had help.Li.0:04\.0/);
  await phone.close();
  await expectResult(await game.open(answer));
  await game.press("Race the ghost");
  await game.playAny();
  await game.reload();
  await expectResult(game);
});

test("the computer's races climb a ladder, and a pause hides its board", async ({ game, page }) => {
  await game.open();
  const wait = await holdTime(page);
  await raceComputer(game, /^Snail/);
  await game.win();
  await expect(card(game)).toContainText(/You win!.*Up to rung 1 of 8/);

  await game.press("Next rival: Turtle", "Pause");
  await expect(game.element.locator(".thumbnail canvas")).toBeHidden();
  await game.call("resume");
  await game.playAny();
  await wait(600_000);
  await expect(game.element.locator(".standing")).toContainText("Turtle finished in");
  await game.win();
  await expect(card(game)).toContainText("Turtle wins");
  await game.press("Ladder");
  await expect(game.element.locator("[aria-current=step]")).toContainText("Turtle");
});

test("a level's best run is raced as a ghost, and a quicker one takes its place", async ({ game, page }) => {
  await game.open();
  const wait = await holdTime(page);
  await game.press("Home", /Journey/, /^Level 1,/);
  await game.startClock();
  await wait(9000);
  await game.win();
  await game.press("Home", "Race", /Level 1/);
  await expectProgress(game, [0, 0]);
  await wait(2500);
  await game.startClock();
  await wait(4000);
  await game.win();
  await expect(card(game)).toContainText(/You win!.*0:04\.0.*Your best0:09\.0/);
  await game.press("Home", "Race");
  await expect(game.button(/Level 1/)).toContainText("0:04.0");
});
