// Ways through every screen. Each calls `look(name, page)` wherever there is something new to see.
import { expect } from "@playwright/test";
import { startLiveSite } from "./broker.js";
import { join, Teacher } from "./classroom.js";
import { CROSSED, Game, holdTime } from "./game.js";
import { box, step } from "./maker.js";
import { Pupil } from "./pupil.js";
import { expectPhase } from "./two-players.js";

const PAIRS = [
  ["cat", "猫"],
  ["dog", "狗"],
  ["rain", "雨"],
  ["fish", "鱼"],
];

/** Presses buttons, and looks at what the last one opened. */
const visitor =
  (game, look) =>
  async (...names) => {
    await game.press(...names);
    await look(String(names.at(-1)));
  };

async function aFirstGame({ game, look }) {
  const visit = visitor(game, look);
  await game.open();
  await look("first board");
  await game.open({ board: CROSSED });
  await game.play([0, 2, 1, 2]);
  await look("stuck");
  await game.open({ rows: 4, cols: 4, kinds: 4 });
  await game.playAny(2);
  await look("in play");
  await visit("Pause");
  await game.press("Resume");
  await game.win();
  const replay = await game.call("save");
  await expect(game.button("Play again")).toBeVisible();
  await look("won");
  await visit("Share");
  await visit("Challenge a friend");
  await visit("Close", "Menu");
  await visit("Embed");
  for (const dialog of ["How to play", "Settings"]) await visit("Close", "Menu", dialog);
  await visit("Close", "Menu", "Records");
  await visit("Move to another device");
  await visit("Close", "Back", "New game");
  await game.choose("Mode", "Countdown");
  await look("Countdown");
  await visit("Custom");
  await game.open(`/#replay=${replay}`);
  await look("a replay");
  await game.open({ rows: 50, cols: 50 });
  await look("a large board");
}

async function theModes({ game, look }) {
  const visit = visitor(game, look);
  await game.open({ rows: 4, cols: 4 });
  await visit("Home");
  await visit(/^Daily/);
  await visit("Back", /^Album/);
  await visit("Back", "Race");
  await visit(/Snail/);
  await game.open({ rows: 4, cols: 4 });
  const pass = await holdTime(game.page);
  await game.page.evaluate(() => {
    localStorage["lianliankan:progress"] = '{"version":1,"records":{},"days":[],"stars":{"7":3}}';
  });
  await visit("Home", /^Journey/);
  await game.press(/^Level 8,/);
  await game.win();
  await expect(game.button("Open your postcard")).toBeVisible();
  await look("a level's stars");
  await visit("Open your postcard");
  await visit("Travel on", /^Level 9,/);
  await visit("Start");
  await game.startClock();
  await pass(600_000);
  await expect(game.button("Try again")).toBeVisible();
  await look("lost");
  await game.open("/#duel");
  await look("two players");
  await game.press("Start");
  await expectPhase(game, "playing");
  await look("a round of two players");
}

async function anActivity({ game, look, phone }) {
  const { page } = game;
  const visit = visitor(game, look);
  await game.open("/#maker");
  await look("the maker");
  await box(page).fill(PAIRS.map((pair) => pair.join("\t")).join("\n"));
  await expect(game.button("Publish 4 pairs")).toBeVisible();
  await page.locator("details").evaluateAll((all) => all.map((details) => (details.open = true)));
  await look("a list");
  await visit("Publish 4 pairs");
  const link = await page.getByLabel("The whole activity is inside it").inputValue();
  await visit("Print…");
  await page.keyboard.press("Escape");

  const device = await phone(link);
  const pupil = new Pupil(device);
  await expect(pupil.start).toBeVisible();
  await look("study cards", device);
  await pupil.pick("cat", "狗");
  await look("pairs", device);
  await pupil.finish();
  await device.getByLabel("type your name").fill("Ada");
  await look("a pupil's result", device);

  await step(page, "Results");
  await page.getByLabel("Codes from the class").fill(await device.getByLabel("Send this code").inputValue());
  await page.getByLabel("Paste the pupils' names").fill("Ada\nBo");
  await expect(page.locator(".missing li")).toHaveCount(1);
  await look("results");
  await visit("Library");
}

async function livePlay({ game, look, phone }) {
  const site = await startLiveSite("aedes");
  try {
    await game.open("/#room");
    await expect(game.element.getByText(/broker/).first()).toBeVisible();
    await look("no broker");
    await game.open(`${site.url}#room&rows=2&cols=4`);
    await expect(game.page).toHaveURL(/#live=/);
    const friend = new Game(await phone(game.page.url()));
    await expect(game.element.locator(".roster li")).toHaveCount(2);
    await look("a room");
    await look("a friend's room", friend.page);
    await game.press("Start");
    await expect(game.element.locator(".arena")).toHaveAttribute("data-phase", "playing");
    await look("a live race");
    await game.playAny(4);
    await friend.press("Give up", "Give up");
    await expect(game.element.locator(".verdict")).toBeVisible();
    await look("a live result");

    const teacher = new Teacher(await phone("about:blank"));
    await teacher.makeList(site.url, PAIRS);
    const code = await teacher.playLive();
    const device = await phone(`${site.url}#live`);
    await device.getByLabel("Room code").fill(code);
    await look("a room's code", device);
    await device.keyboard.press("Enter");
    await expect(device.getByLabel("Your name")).toBeVisible();
    await look("joining a class", device);
    await join(device, "Ada");
    await look("a class's lobby", teacher.page);
    await teacher.press("Start");
    await new Pupil(device.locator(".class-game")).finish();
    await look("a pupil who has finished", device);
    await look("the projector", teacher.page);
    await teacher.showNames();
    await look("the pupils", teacher.page);
  } finally {
    await site.close();
  }
}

/** Each takes `{game, look, phone}`, where `phone(address)` opens a page with storage of its own. */
export const TOURS = {
  "a first game": aFirstGame,
  "the modes": theModes,
  "an activity": anActivity,
  "live play": livePlay,
};
