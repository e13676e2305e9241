import { readFileSync } from "node:fs";
import { expect, Game, holdTime, test } from "./support/game.js";

const fixture = (name) => readFileSync(new URL(`../fixtures/formats/${name}`, import.meta.url), "utf8");
const stored = (page) => page.evaluate(() => ({ ...localStorage }));
const position = async (game) => ({ ...(await game.state()), elapsed_ms: 0, selected: null });

/** Fills storage from a page that runs no game. */
async function store(page, items) {
  await page.goto("/icon.svg");
  await page.evaluate((items) => Object.assign(localStorage, items), items);
}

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

test("a reload resumes the game, with its clock and its history", async ({ game, page }) => {
  await game.openRelaxed();
  const first = await position(game);
  const pass = await holdTime(page);
  await game.playAny(3);
  await game.press("Undo");
  await pass(90_000);
  const before = await position(game);
  await game.reload();
  expect(await position(game)).toEqual(before);
  expect((await game.state()).elapsed_ms).toBeGreaterThanOrEqual(90_000);
  await game.press("Redo", "Undo", "Undo", "Undo");
  expect(await position(game)).toEqual(first);
});

test("a puzzle link survives chat apps, and leaves the game in progress alone", async ({ game }) => {
  await game.open({ preset: "expert", gravity: "down" });
  const { board } = await game.state();
  await game.playAny();
  const link = await shareLink(game, "Link to this puzzle");
  await game.openRelaxed();
  await game.playAny();
  const own = await position(game);

  const mangled = [
    link.replace("#", "?from=singlemessage&isappinstalled=0#"),
    `${link}?from=timeline`,
    `${link}&utm_source=x`,
    `${link}。快来玩`,
  ];
  for (const address of mangled) {
    await game.open(address);
    await expect.poll(() => game.state()).toMatchObject({ board, gravity: "down", score: 0 });
  }
  expect((await game.call("hint")).safe).toBe(true);
  await game.press("Back to my game");
  expect(await position(game)).toEqual(own);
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
  await game.playAny();
  await game.reload();
  expect((await game.state()).board).toEqual(boards[1]);
});

test("a cut link says so, over a playable game", async ({ game }) => {
  await game.open(`/#puzzle=${fixture("save-v1.txt").slice(0, 60)}`);
  await expect(game.notice).toContainText("cut short");
  await game.playAny();
});

test("two tabs keep each other's records, and an idle one overwrites no game", async ({ game, context }) => {
  await game.openRelaxed();
  const other = await new Game(await context.newPage()).open();
  await other.playAny(2);
  await game.open({ preset: "small" });
  await other.open({ preset: "large" });
  await game.win();
  await other.win();
  await game.open();
  expect((await game.state()).remaining).toBe(116);
  await game.press("Menu", "Records");
  await expect(game.element.getByRole("rowheader")).toHaveText(["Small", "Large"]);
});

const failures = {
  blocked: () =>
    Object.defineProperty(window, "localStorage", {
      get: () => {
        throw new DOMException("", "SecurityError");
      },
    }),
  full: () => {
    Storage.prototype.setItem = () => {
      throw new DOMException("", "QuotaExceededError");
    };
  },
};
for (const [name, breakStorage] of Object.entries(failures)) {
  test(`with storage ${name}, play goes on and the player is told once`, async ({ game, page }) => {
    await page.addInitScript(breakStorage);
    await game.openRelaxed();
    await expect(game.notice).toContainText("progress is not being saved");
    await game.press("Got it");
    await game.playAny(2);
    await game.win();
    await game.press("Menu", "Records");
    await expect(game.element.getByRole("rowheader")).toHaveText(["Medium"]);
    await expect(game.notice).not.toContainText("not being saved");
  });
}

const wrapped = (save) => JSON.stringify({ version: 1, at: 1, mode: "puzzle", save });
const unreadable = [
  ["game-relaxed", wrapped(fixture("save-v1.txt").slice(0, 80)), "cut short"],
  ["game-relaxed", wrapped(fixture("save-v1.txt").replace("A", "B")), "damaged"],
  ["game-relaxed", wrapped("llk7.abc.def"), "newer release"],
  ["progress", '{"version":2,"records":[]}', "newer release"],
  ["progress", '{"version":1,"records":{"a', "cut short or damaged"],
];
for (const [item, text, message] of unreadable) {
  test(`${item} that is ${message} is explained and kept`, async ({ game, page }) => {
    await store(page, { [`lianliankan:${item}`]: text });
    await game.openRelaxed();
    await game.win();
    await expect(game.notice).toContainText(message);
    expect(Object.values(await stored(page))).toContain(text);
  });
}

test("a newer release's data stays where that release will look for it", async ({ game, page }) => {
  const items = {
    "lianliankan:progress": '{"version":2}',
    "lianliankan:settings": '{"version":1,"haptics":"on"}',
  };
  await store(page, items);
  await game.openRelaxed();
  await game.win();
  const after = await stored(page);
  expect(after["lianliankan:progress"]).toBe(items["lianliankan:progress"]);
  expect(JSON.parse(after["lianliankan:settings"])).toMatchObject({ haptics: "on", lesson: "off" });
});

test("a tab whose write once failed erases no record, and stores its own later", async ({
  game,
  page,
  context,
}) => {
  await game.open({ preset: "small" });
  await page.evaluate(() => {
    const { setItem } = Storage.prototype;
    window.makeRoom = () => Object.assign(Storage.prototype, { setItem });
    Storage.prototype.setItem = () => {
      throw new DOMException("", "QuotaExceededError");
    };
  });
  await game.win();
  await page.evaluate(() => void window.makeRoom());
  const other = await new Game(await context.newPage()).open({ preset: "large" });
  await other.win();
  await game.press("New game");
  await game.choose("Size", "Medium");
  await game.press("Start");
  await game.win();
  await game.open();
  await game.press("Records");
  await expect(game.element.getByRole("rowheader")).toHaveText(["Small", "Medium", "Large"]);
});

test("unreadable data stays in place when there is no room to move it", async ({ game, page }) => {
  await store(page, { "lianliankan:game-relaxed": "junk" });
  await page.addInitScript(() => {
    const { setItem } = Storage.prototype;
    Storage.prototype.setItem = function (key, value) {
      if (key.includes("kept")) throw new DOMException("", "QuotaExceededError");
      setItem.call(this, key, value);
    };
  });
  await game.openRelaxed();
  await game.playAny();
  expect((await stored(page))["lianliankan:game-relaxed"]).toBe("junk");
});

test("exported progress imports on another device, and a bad file changes nothing", async ({
  game,
  page,
}) => {
  await game.open({ preset: "small" });
  await game.win();
  await game.openRelaxed();
  await game.playAny();
  const before = await position(game);
  await game.press("Menu", "Records");
  const [download] = await Promise.all([page.waitForEvent("download"), game.press("Export progress")]);
  const text = readFileSync(await download.path(), "utf8");

  await page.goto("/icon.svg");
  await page.evaluate(() => localStorage.clear());
  await game.open();
  await game.press("Menu", "Records");
  const untouched = await stored(page);
  for (const [bad, message] of [
    ["{}", "not exported"],
    [text.slice(0, 200), "cut short"],
    [text.replace("llk1.", "llk1.x"), "damaged"],
  ]) {
    await importFile(game, bad);
    await expect(game.element.getByRole("alert")).toContainText(message);
  }
  expect(await stored(page)).toEqual(untouched);
  await importFile(game, text);
  await expect(game.notice).toHaveText("Progress imported.");
  expect(await position(game)).toEqual(before);
  await game.press("Menu", "Records");
  await expect(game.element.getByRole("rowheader")).toHaveText(["Small"]);
});

const waysIn = {
  storage: (game, set) =>
    store(game.page, JSON.parse(fixture(`storage-${set}.json`))).then(() => game.open()),
  "export file": async (game, set) => {
    await game.open();
    await game.press("Menu", "Records");
    await importFile(game, fixture(`export-${set}.json`));
    await expect(game.notice).toContainText("Progress imported.");
  },
};
for (const [name, bringIn] of Object.entries(waysIn)) {
  test(`${name} with Countdown, past days, terrain and a game set aside opens whole`, async ({
    game,
    page,
  }) => {
    await page.clock.setFixedTime("2027-01-13T04:00:00Z");
    await bringIn(game, "v1-modes");
    expect(await game.state()).toMatchObject({ remaining: 74, stones: { length: 4 } });
    await expect(game.element.locator(".time")).toBeHidden();
    await game.press("Menu", "Unfinished games");
    for (const text of [
      /Relaxed.*70 t/,
      /Level 52.*72 t/,
      /2027-01-12.*84 t/,
      /Countdown 5:00.*78 t/,
      /first board.*22 t/,
    ])
      await expect(game.button(text)).toBeVisible();
    await game.press("Close", "Home", /^Daily/);
    await expect(game.button("January 11, cleared on a later day")).toBeVisible();
    await game.press("Back", "Countdown", "Top ten");
    await expect(game.element.getByRole("row")).toHaveCount(2);
  });

  test(`version 1 ${name} opens whole`, async ({ game }) => {
    await bringIn(game, "v1");
    expect(await game.state()).toMatchObject({ remaining: 76, gravity: "down" });
    await expect(game.element.locator(".game")).toHaveAttribute("data-background", "peach");
    await game.press("Undo", "Undo", "Menu", "Records");
    await expect(game.element.getByRole("rowheader")).toHaveText(["Daily", "Level 1", "Small"]);
    await game.press("Close", "Home", /^Journey/);
    await expect(game.button("Level 1, 3 of 3 stars")).toBeVisible();
    await game.press(/^Level 2,/, "Continue");
    expect((await game.state()).remaining).toBe(40);
    await game.open({ seed: "v1" });
    expect((await game.state()).remaining).toBe(118);
  });
}

test("version 1 links open whole", async ({ game }) => {
  const [puzzle, replay] = fixture("links-v1.txt").trim().split("\n");
  await game.open(`/${puzzle}`);
  const { board } = await game.state();
  expect(await game.state()).toMatchObject({ remaining: 80, gravity: "down" });
  await game.open(`/${replay}`);
  await expect(game.notice).toHaveText("Replay 0/2");
  expect((await game.state()).board).toEqual(board);
});
