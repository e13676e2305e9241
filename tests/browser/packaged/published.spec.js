// From a pasted list to each form that the maker publishes, played to its end.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import jsQR from "jsqr";
import { Pupil } from "../support/pupil.js";
import { DIST } from "../support/server.js";
import { outcome, test } from "./course.js";
import { board, expect, started, win, write } from "./support.js";

const TITLE = `Unit 3 </title><b>"$&" & 'co'`;
const PAIRS = [
  ["apple", "苹果"],
  ["</script><img src=x>", '"quoted" & <b>'],
  ["=1+1", "2"],
  ["well, then", "那么"],
  ["Geschwindigkeitsbegrenzung", "حد السرعة"],
  ["🐱", "cat"],
];
const LIST = ["No.\tWord\tMeaning", ...PAIRS.map((pair, at) => [at + 1, ...pair].join("\t"))].join("\n");

const sorted = (pairs) => pairs.map((pair) => [...pair].sort()).sort();
const step = (page, name) => page.getByRole("navigation").getByRole("button", { name }).click();

async function publishList(page, url, perRound = "8") {
  await page.goto(`${url}#maker`);
  await page.getByLabel("Paste or type your list").fill(LIST);
  await page.getByLabel("Title").fill(TITLE);
  await page.getByLabel("Pairs on a board").selectOption(perRound);
  await page.getByRole("button", { name: "Publish 6 pairs" }).click();
}

async function download(page, name, folder) {
  const [file] = await Promise.all([
    page.waitForEvent("download"),
    page.getByText(name, { exact: true }).click(),
  ]);
  const path = join(folder, file.suggestedFilename());
  await file.saveAs(path);
  return path;
}

/** The teacher's text must come out as it went in, and nothing but the activity be on offer. */
async function expectPlaysToEnd(scope) {
  const pupil = new Pupil(scope);
  // After a change of the link's fragment alone, the maker's headings stay until the activity has loaded.
  await expect(pupil.element.getByRole("heading")).toHaveText([TITLE]);
  await expect(pupil.element.getByRole("button", { name: /Home|Menu|New game|Lab|Auto/ })).toHaveCount(0);
  expect(sorted(await pupil.finish())).toEqual(sorted(PAIRS));
  await expect(pupil.result).toContainText("6 of 6");
}

test("the QR code holds the link, which plays", async ({ page, serve }) => {
  await publishList(page, await serve(DIST));
  const link = await page.getByLabel("The whole activity is inside it").inputValue();
  const shot = await page.getByRole("img", { name: "QR code" }).screenshot();
  const [pixels, width, height] = await page.evaluate(
    async (bytes) => {
      const picture = await createImageBitmap(new Blob([new Uint8Array(bytes)]));
      const pen = new OffscreenCanvas(picture.width, picture.height).getContext("2d");
      pen.drawImage(picture, 0, 0);
      return [pen.getImageData(0, 0, picture.width, picture.height).data, picture.width, picture.height];
    },
    [...shot],
  );
  expect(jsQR(pixels, width, height).data).toBe(link);
  await page.goto(link);
  await expectPlaysToEnd(page);
  await expect(page).toHaveTitle(TITLE);
});

test("the embed code plays in another site, which hears the results", async ({ page, folder, serve }) => {
  await publishList(page, await serve(DIST), "3");
  const code = await page.getByLabel("Paste it into the HTML view").inputValue();
  const listener = `onmessage = ({ data }) => data.type === "lianliankan-finished" && (window.results = data.results)`;
  write(
    join(folder, "page.html"),
    `<!doctype html><meta charset="utf-8"><script>${listener}</script>${code}`,
  );
  await page.goto(`${await serve(folder)}page.html`);
  expect((await new Pupil(page.frameLocator("iframe")).state()).rounds).toBe(2);
  await expectPlaysToEnd(page.frameLocator("iframe"));
  await expect
    .poll(() => page.evaluate(() => window.results))
    .toEqual(PAIRS.map(([front, back]) => ({ front, back, misses: 0 })));
});

test("the site's single file makes a file that plays from a disk, for one or for two teams", async ({
  page,
  context,
  folder,
  serve,
}) => {
  await page.goto(`${await serve(DIST)}#maker`);
  const game = await download(page, "Download lianliankan.html", folder);
  await context.setOffline(true);
  await publishList(page, pathToFileURL(game));
  const file = await download(page, "Download the HTML file", folder);
  await page.goto(String(pathToFileURL(file)));
  await new Pupil(page).state();
  const countMoves = async (element) => {
    await Lianliankan.ready;
    return Lianliankan.moves(element.game).length;
  };
  expect(await board(page).evaluate(countMoves)).toBeGreaterThan(0);
  await page.getByRole("button", { name: "Settings" }).click();
  await page.getByRole("radio", { name: "Dark" }).check();
  await page.keyboard.press("Escape");
  await page.getByRole("button", { name: "Two teams" }).click();
  await page.getByRole("button", { name: "Start", exact: true }).click();
  await expect(page.locator(".duel")).toHaveAttribute("data-phase", "playing");
  await page.goto("about:blank");
  await page.goto(String(pathToFileURL(file)));
  await expectPlaysToEnd(page);

  // As on another teacher's computer, which has no drafts.
  const other = await context.browser().newPage({ locale: "en-US" });
  await other.goto(`${pathToFileURL(game)}#maker`);
  await other.getByLabel("Open a file").setInputFiles(file);
  await expect(other.getByRole("textbox", { name: "Front of line 2" })).toHaveValue(PAIRS[1][0]);
  await step(other, "Publish");
  expect(readFileSync(await download(other, "Download the HTML file", join(folder, "again")))).toEqual(
    readFileSync(file),
  );
  await other.close();
});

test("the SCORM zip grades first tries, names each pair, and resumes mid-list", async ({
  page,
  course,
  folder,
  serve,
}) => {
  await publishList(page, await serve(DIST));
  course.upload(await download(page, "Download the SCORM zip", folder));
  await course.launch();
  const pupil = new Pupil(course.game);
  expect(outcome(await course.record())).toEqual(["incomplete", ""]);
  const known = (await pupil.match(2)).flat();
  const missed = PAIRS.filter(([front]) => !known.includes(front)).slice(0, 2);
  await pupil.pick(missed[0][0], missed[1][1]);
  const left = await pupil.texts();
  const halfway = await course.leave();
  expect(outcome(halfway)).toEqual(["incomplete", "33"]);

  await course.launch(halfway);
  expect((await pupil.texts()).sort()).toEqual(left.sort());
  await pupil.finish();
  await expect(course.bar).toHaveText("Course score: 67 / 100.");
  await expect(pupil.result.getByRole("button")).toHaveText(["Practise these"]);
  const name = (pair) => `${PAIRS.indexOf(pair) + 1}. ${pair.join(" → ")}`;
  expect((await course.interactions()).map(([, ...rest]) => rest)).toEqual(
    PAIRS.map((pair) =>
      missed.includes(pair)
        ? [name(pair), "wrong", `✗ ${name(pair)} ≠ ${name(missed.find((other) => other !== pair))}`]
        : [name(pair), "correct", `✓ ${name(pair)}`],
    ),
  );
  expect(outcome(await course.leave())).toEqual(["completed", "67"]);
});

test("the SCORM zip, with no course to be found, says so and gives a code", async ({
  page,
  course,
  folder,
  serve,
}) => {
  await publishList(page, await serve(DIST));
  course.upload(await download(page, "Download the SCORM zip", folder));
  await page.goto(`${course.url}package/`);
  await expect(page.locator(".bar")).toContainText("nothing is recorded");
  await expectPlaysToEnd(page);
  await expect(page.getByLabel("type your name")).toBeVisible();
});

test("the maker's puzzle is graded, and offers no way round it", async ({ page, course, folder, serve }) => {
  await page.goto(`${await serve(DIST)}#maker`);
  await page.getByRole("radio", { name: "Picture puzzle" }).check();
  await page.getByRole("combobox", { name: "Board" }).selectOption("My own");
  await page.getByLabel("One row on each line").fill("1 2 2 1\n3 4 4 3");
  await step(page, "Publish");
  course.upload(await download(page, "Download the SCORM zip", folder));
  await course.launch();
  await started(course.game);
  await course.game.getByRole("gridcell").first().press("a");
  await expect(course.game.getByRole("button", { name: /Home|New game/ })).toHaveCount(0);
  await win(course.game);
  expect(outcome(await course.leave())).toEqual(["completed", "100"]);
});

test("the maker's lab exercise reports the best mark", async ({ page, course, folder, serve }) => {
  await page.goto(`${await serve(DIST)}#maker`);
  await page.getByRole("radio", { name: "Programming lab" }).check();
  await page.locator(".editing").getByRole("combobox", { name: "Cases" }).selectOption("20");
  await step(page, "Publish");
  const link = await page.getByLabel("The whole activity is inside it").inputValue();
  course.upload(await download(page, "Download the SCORM zip", folder));
  await page.goto(link.replace("&assignment=", ""));
  const answers = readFileSync(await download(page, "Answers", folder), "utf8");

  const check = async (text) => {
    await course.game.getByRole("textbox", { name: "One line a case" }).fill(text);
    await course.game.getByRole("button", { name: "Check", exact: true }).click();
  };
  await course.launch();
  await check(answers.replace(/^[1-9].*/m, "0"));
  await expect(course.bar).toHaveText(/Course score: [1-9]\d \/ 100/);
  const partly = await course.leave();
  expect(outcome(partly)[0]).toBe("incomplete");

  await course.launch(partly);
  await expect(course.bar).toHaveText(`Course score: ${outcome(partly)[1]} / 100.`);
  await check(answers);
  await expect(course.bar).toContainText("100 / 100");
  await check("NO\n".repeat(20));
  expect(outcome(await course.leave())).toEqual(["completed", "100"]);
});
