// The ready-made SCORM zip.
import { readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { outcome, test } from "./course.js";
import { board, expect, play, snippets, started, stateOf, win, write } from "./support.js";

const guide = snippets("docs/embedding.md");
const SMALL = '<lianliankan-game rows="4" cols="4" kinds="4" seed="a"></lianliankan-game>';

async function press(game, key) {
  await board(game).evaluate((element) => element.focus());
  await board(game).page().keyboard.press(key);
}

test("the manifest is at the top and lists every file", async ({ page, course, folder }) => {
  const listed = await page.evaluate(
    (text) => {
      const manifest = new DOMParser().parseFromString(text, "application/xml");
      return Array.from(manifest.querySelectorAll("resource file"), (file) => file.getAttribute("href"));
    },
    readFileSync(join(folder, "package/imsmanifest.xml"), "utf8"),
  );
  expect(["imsmanifest.xml", ...listed].sort()).toEqual(course.files.sort());
  expect(listed).toContain("NOTICE.txt");
});

// tests/node/course-activities.test.js has what counts, and the many ways to resume.
test("the puzzle is scored, resumed and completed, and auto-play earns nothing", async ({ course }) => {
  course.setPuzzle('<lianliankan-game rows="2" cols="4" kinds="2" seed="a"></lianliankan-game>');
  await course.launch();
  expect(outcome(await course.record())).toEqual(["incomplete", ""]);
  const { board: left } = await play(course.game, 1);
  await expect(course.bar).toContainText("25 / 100");
  const halfway = await course.leave();
  expect([...outcome(halfway), halfway.core.exit]).toEqual(["incomplete", "25", "suspend"]);

  await course.launch(halfway);
  expect((await stateOf(course.game)).board).toEqual(left);
  await press(course.game, "a");
  await expect(course.bar).toContainText("Auto-play earns no score");
  await course.bar.getByRole("button", { name: "Start again" }).click();
  await win(course.game);
  expect(outcome(await course.leave())).toEqual(["completed", "100"]);
});

test("another game does not count, and the puzzle waits", async ({ course }) => {
  await course.launch();
  const { board: left } = await play(course.game, 2);
  await press(course.game, "n");
  await course.game.getByRole("button", { name: "Medium" }).click();
  await expect(course.bar).toContainText("does not count");
  await play(course.game, 3);
  await course.bar.getByRole("button", { name: "Back to the puzzle" }).click();
  expect((await stateOf(course.game)).board).toEqual(left);
  expect(outcome(await course.leave())).toEqual(["incomplete", "5"]);
});

test("the teacher sets a board, in any encoding, and an old place is not resumed", async ({ course }) => {
  await course.launch();
  const earlier = await course.leave();
  const rows = guide.puzzle
    .trim()
    .split("\n")
    .map((row) => row.split(" ").map(Number));
  for (const encoding of ["utf8", "utf16le"]) {
    course.setPuzzle(Buffer.from(`\ufeff${guide.puzzle.replaceAll("\n", "\r\n")}`, encoding));
    await course.launch(earlier);
    expect((await stateOf(course.game)).board).toEqual(rows);
  }
  await win(course.game);
  expect(outcome(await course.leave())).toEqual(["completed", "100"]);
});

test("the teacher pastes whatever Embed or Share gave", async ({ page, course, baseURL }) => {
  const site = await page.context().browser().newPage();
  await site.goto(`${baseURL}?rows=4&cols=6&kinds=5&gravity=left&seed=a`);
  const { board: dealt } = await started(site);
  const pasted = [];
  for (const name of ["Embed", "Share"]) {
    for (const button of ["Pause", "Menu", name]) await site.getByRole("button", { name: button }).click();
    if (name === "Share") await site.getByText("Show links").click();
    await site.getByRole("textbox").first().waitFor();
    for (const field of await site.getByRole("textbox").all()) pasted.push(await field.inputValue());
    await site.keyboard.press("Escape");
  }
  await site.close();
  expect(pasted).toHaveLength(4);
  for (const text of pasted) {
    course.setPuzzle(text);
    await course.launch();
    expect(await stateOf(course.game), text).toMatchObject({ board: dealt, gravity: "left" });
  }
});

test("a puzzle that is added beside the sample is the one played", async ({ course, folder }) => {
  const sample = readFileSync(join(folder, "package/puzzle.txt"), "utf8");
  for (const [text, size] of [
    [sample + SMALL, [4, 4]],
    [SMALL + sample, [4, 4]],
    [`${sample}\nhttps://example.edu/game/#rows=2&cols=6&kinds=2`, [2, 6]],
    [`${sample}<iframe src="game/?rows=2&amp;cols=4&amp;kinds=2" title="a > b"></iframe>`, [2, 4]],
    [sample + guide.puzzle, [3, 4]],
    [`${sample}1 2 2 1`, [1, 4]],
    [`${sample}Week 3`, [8, 10]],
  ]) {
    course.setPuzzle(text);
    await course.launch();
    const { rows, cols } = await stateOf(course.game);
    expect([rows, cols], text).toEqual(size);
  }
});

test("a winner of the last puzzle starts the new one from 0, and its lab opens at each visit", async ({
  course,
}) => {
  course.setPuzzle("1 1");
  await course.launch();
  await win(course.game);
  const won = await course.leave();
  course.setPuzzle('<lianliankan-game board="1 2 2 1" lab></lianliankan-game>');
  await course.launch(won);
  await expect(course.bar).toContainText("new: 0 / 100");
  await expect(course.game.locator(".lab-panel")).toBeVisible();
  await course.launch(await course.leave());
  await expect(course.bar).toContainText("new: 0 / 100");
  await expect(course.game.locator(".lab-panel")).toBeVisible();
});

test("a missing or faulty puzzle is named, and completes nothing", async ({ page, course, folder }) => {
  rmSync(join(folder, "package/puzzle.txt"));
  await course.launch();
  await expect(course.bar).toContainText("puzzle.txt");
  expect(outcome(await course.leave())).toEqual(["incomplete", ""]);

  course.setPuzzle('<lianliankan-game gravity="sideways"></lianliankan-game>');
  await page.goto(`${course.url}package/`);
  await expect(page.getByRole("alert")).toContainText("sideways");
});

test("the course is found from a pop-up, past a frame of another origin", async ({
  page,
  course,
  folder,
  serve,
}) => {
  course.setPuzzle(SMALL);
  const frame = (src) => `<iframe src="${src}" width="1000" height="700"></iframe>`;
  write(join(folder, "between.html"), frame(`${course.url}package/index.html`));
  write(join(folder, "window.html"), frame(`${await serve(folder)}between.html`));
  await page.goto(course.url);
  await page.evaluate(() => prepare({}));
  const [popup] = await Promise.all([
    page.waitForEvent("popup"),
    page.evaluate(() => void open("window.html")),
  ]);
  await win(popup.frameLocator("iframe").frameLocator("iframe"));
  expect(outcome(await course.record())).toEqual(["completed", "100"]);
});

test("with no course, the game plays and says that nothing is recorded", async ({ page, course }) => {
  await page.goto(`${course.url}package/`);
  await expect(page.locator(".bar")).toContainText("nothing is recorded");
  await play(page, 1);

  await page.goto("about:blank");
  await page.goto(`${course.url}package/#rows=2&cols=2&kinds=1`);
  expect((await started(page)).remaining).toBe(4);
});
