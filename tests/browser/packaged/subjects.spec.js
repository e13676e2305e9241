// Chemistry, Chinese and listening, each from a pasted list to a finished attempt in a course.
import { statSync } from "node:fs";
import { join } from "node:path";
import { Pupil } from "../support/pupil.js";
import { DIST } from "../support/server.js";
import { listenForTones, tone } from "../support/sounds.js";
import { outcome, test } from "./course.js";
import { expect } from "./support.js";

async function paste(page, url, rows) {
  await page.goto(`${url}#maker`);
  await page.getByLabel("Paste or type your list").fill(rows.map((row) => row.join("\t")).join("\n"));
}

async function chooseForFronts(page, label, option) {
  await page.getByText("Formulas, readings and sound").click();
  await page
    .getByRole("group", { name: "Front" })
    .getByRole("combobox", { name: label })
    .selectOption({ label: option });
}

/** Resolves to the size of the zip. */
async function publish(page, course, folder) {
  await page.getByRole("button", { name: /^Publish \d+ pairs/ }).click();
  const [file] = await Promise.all([
    page.waitForEvent("download"),
    page.getByText("Download the SCORM zip").click(),
  ]);
  const path = join(folder, "activity.zip");
  await file.saveAs(path);
  course.upload(path);
  return statSync(path).size;
}

test("chemistry is suggested, set as formulas, studied and graded", async ({
  page,
  course,
  folder,
  serve,
}) => {
  const rows = [
    ["H2SO4", "sulfuric acid"],
    ["SO4^2-", "sulfate"],
    ["Ca(OH2", "slaked lime"],
    ["Fe3+", "iron(III)"],
  ];
  await paste(page, await serve(DIST), rows);
  await expect(page.locator(".preview").getByRole("gridcell", { name: /^H2SO4/ })).toHaveText("H2SO4");
  const plainSize = await publish(page, course, folder);
  await page.getByRole("navigation").getByRole("button", { name: "Make" }).click();
  await expect(page.getByText("The fronts look like chemistry.")).toBeVisible();
  await page.getByRole("button", { name: "Show as formulas" }).click();
  await expect(page.locator(".faulty")).toContainText("This formula cannot be read");
  const third = page.getByRole("textbox", { name: "Front of line 3", exact: true });
  await third.fill("Ca");
  await page.getByRole("toolbar", { name: "Signs" }).getByRole("button", { name: "X²⁺" }).click();
  await expect(third).toHaveValue("Ca^2+");
  await third.fill("Ca(OH)2");
  expect((await publish(page, course, folder)) - plainSize).toBeGreaterThan(40_000);

  await course.launch();
  const card = course.game.locator(".flip-card");
  await expect(card.locator("math msub")).toHaveText(["2", "4"]);
  await card.click();
  await expect(card).toContainText("sulfuric acid");
  expect(outcome(await course.record())).toEqual(["incomplete", ""]);
  const pupil = new Pupil(course.game);
  await pupil.pick("H2SO4", "sulfate");
  await expect(pupil.cells.locator("math")).toHaveCount(4);
  await expect(course.game.getByRole("gridcell", { name: /^Fe3\+/ }).locator("math msup")).toHaveText("3+");
  await course.launch(await course.leave());
  await expect(pupil.cells.first()).toBeVisible();
  await pupil.finish();
  await expect(pupil.result.locator("math")).toHaveCount(2);
  expect((await course.interactions())[1][1]).toContain("SO4^2- → sulfate");
  expect(outcome(await course.leave())).toEqual(["completed", "50"]);
});

test("pinyin is added, corrected, shown under each word and graded", async ({
  page,
  course,
  folder,
  serve,
}) => {
  await paste(page, await serve(DIST), [
    ["银行", "bank"],
    ["行走", "to walk"],
    ["东西", "thing"],
    ["长大", "to grow up"],
  ]);
  await chooseForFronts(page, "Second line", "Add pinyin");
  await page.getByLabel("Reading: Front of line 3").fill("dōngxi");
  await page.getByLabel("Begin with flip cards").uncheck();
  await publish(page, course, folder);

  await course.launch();
  const pupil = new Pupil(course.game);
  for (const name of ["银行, yín háng", "行走, xíng zǒu", "东西, dōngxi", "长大, zhǎng dà"])
    await expect(course.game.getByRole("gridcell", { name }).locator(".reading")).toHaveText(
      name.split(", ")[1],
    );
  expect(await pupil.texts()).toContain("银行");
  await pupil.finish();
  expect(outcome(await course.leave())).toEqual(["completed", "100"]);
});

test("a listening list is heard and not read, unless the pupil asks, and graded", async ({
  page,
  course,
  folder,
  serve,
}) => {
  await page.addInitScript(listenForTones);
  // As in WeChat on Android.
  await page.addInitScript(() => delete window.speechSynthesis);
  await paste(page, await serve(DIST), [
    ["ship", "船"],
    ["sheep", "羊"],
    ["chip", "薯条"],
    ["cheap", "便宜"],
  ]);
  await chooseForFronts(page, "Sound", "Heard, not read");
  await page
    .getByLabel("Open a file")
    .setInputFiles([
      tone("Ship.wav", { hertz: 300 }),
      tone("chip.wav", { seconds: 20 }),
      { name: "cheap.mp3", mimeType: "audio/mpeg", buffer: Buffer.from("no sound") },
      tone("sheep.wav", { hertz: 700 }),
      tone("quiet.wav", { loudness: 0 }),
    ]);
  await expect(page.locator(".remarks .fault")).toHaveText([
    /chip.wav.*at most 15 seconds/,
    /cheap.mp3.*cannot read/,
    /quiet.wav.*nothing to hear/,
  ]);
  await expect(page.getByText(/^2 sides have no recording.*only a recording will do/)).toBeVisible();
  await publish(page, course, folder);

  await course.launch();
  const pupil = new Pupil(course.game);
  await expect(course.game.locator(".flip-card")).toHaveAccessibleName("Sound");
  await pupil.state();
  for (const [at, text] of ["sheep", "ship"].entries()) {
    await pupil.pick(text);
    await expect.poll(() => pupil.element.evaluate(() => window.heard)).toEqual([700, 300].slice(0, at + 1));
  }
  await expect(course.game.getByRole("gridcell", { name: /^Sound, row/ })).toHaveCount(4);
  expect(
    await pupil.element.evaluate(({ shadowRoot }) => shadowRoot.querySelector(".game").outerHTML),
  ).not.toMatch(/sheep|ship|cheap/);
  await expect(pupil.notice).toContainText("cannot play that sound");
  await pupil.pick("ship");
  await course.game.getByRole("button", { name: "Show text" }).first().click();
  await expect(course.game.getByRole("gridcell", { name: /^cheap, row/ })).toHaveText("cheap");
  await pupil.finish();
  expect(outcome(await course.leave())).toEqual(["completed", "100"]);
});
