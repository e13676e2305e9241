// A live class, from the maker to its results. tests/native/class_lessons.rs has the bad network.
import { BROKERS, isMissing, startLiveSite } from "./support/broker.js";
import { lightLaunchOptions } from "./support/chromium.js";
import { join, Teacher } from "./support/classroom.js";
import { test as base, expect, Game, STILL, STILL_PHONE } from "./support/game.js";
import { Lab } from "./support/lab.js";
import { expectAccessible, step } from "./support/maker.js";
import { Pupil } from "./support/pupil.js";

const PAIRS = [
  ["apple", "苹果"],
  ["cat", "猫"],
  ["dog", "狗"],
  ["rain", "雨"],
];

const test = base.extend({
  kind: ["aedes", { option: true }],
  /** It is loopback under another name, so that the page is as limited as on a classroom's plain http. */
  site: async ({ kind }, use) => {
    test.skip(isMissing(kind), "There is no mosquitto.");
    const site = await startLiveSite(kind);
    await use({ ...site, url: site.url.replace("127.0.0.1", "school.test") });
    await site.close();
  },
  /** Opens an address on a phone of its own. */
  phone: async ({ browser, game: _ }, use) => {
    const [contexts, errors] = [[], []];
    await use(async (address) => {
      const context = await browser.newContext({ ...STILL_PHONE, reducedMotion: "reduce" });
      contexts.push(context.on("weberror", (error) => errors.push(error.error().stack)));
      const page = await context.newPage();
      await page.goto(address);
      return page;
    });
    await Promise.all(contexts.map((context) => context.close()));
    expect(errors).toEqual([]);
  },
});

const renaming = ["--host-resolver-rules=MAP school.test 127.0.0.1", "--no-proxy-server"];
test.use({
  ...STILL,
  launchOptions: { ...lightLaunchOptions, args: [...lightLaunchOptions.args, ...renaming] },
});

const playerOn = (page) => new Pupil(page.locator(".class-game"));
const invitation = (site, code) => `${site.url}#live=${code.replaceAll(" ", "")}`;

for (const kind of BROKERS)
  test.describe(kind, () => {
    test.use({ kind });

    test("a class outlasts a reload on each side and its broker, and ends on the class table", async ({
      page,
      site,
      phone,
    }) => {
      const teacher = new Teacher(page);
      await teacher.makeList(site.url, PAIRS);
      const code = await teacher.playLive();
      expect(await page.evaluate(() => isSecureContext)).toBe(false);

      const ada = await phone(invitation(site, code));
      const adaNickname = await join(ada, "Ada");
      const bo = await phone(`${site.url}#live`);
      await bo.getByLabel("Room code").fill(code.toLowerCase());
      await bo.keyboard.press("Enter");
      await join(bo, "<b>Bo</b>");
      await expect(teacher.stage.getByRole("listitem")).toHaveCount(2);
      await expect(teacher.stage).toContainText(adaNickname);
      await teacher.press("Lock the room", "Start");

      const cy = await phone(invitation(site, code));
      await expect(cy.getByText("This room is locked")).toBeVisible();
      await teacher.press("Unlock the room");
      const cyNickname = await join(cy, "");
      await playerOn(cy).match(1);

      await playerOn(ada).match(2);
      await ada.reload();
      expect((await playerOn(ada).state()).remaining).toBe(4);
      await page.reload();
      await playerOn(ada).finish();
      await expect(ada.locator(".delivery")).toHaveText("Your teacher has your result");
      await expect(ada.locator(".hand-in")).toHaveCount(0);
      await expect(teacher.stage.getByRole("listitem")).toHaveText([new RegExp(`^1${adaNickname}.*100%$`)]);
      await expect(page.getByText(/Ada|Bo</)).toHaveCount(0);
      await expectAccessible(page);

      await site.stopBroker();
      await playerOn(bo).pick("apple", "猫");
      await playerOn(bo).finish();
      await expect(bo.locator(".hand-in textarea")).toHaveValue(/^LLK-<b>Bo<\/b>-1/);
      await bo.reload();
      await expect(bo.locator(".hand-in")).toBeVisible();
      await site.startBroker();
      await expect(bo.locator(".delivery")).toHaveText("Your teacher has your result");
      await expect(teacher.stage).toContainText("Finished: 2 of 3");

      await teacher.showNames();
      const row = teacher.roster.getByRole("listitem", { name: cyNickname });
      await row.getByRole("textbox").pressSequentially("Cy Lee");
      await row.getByRole("button", { name: "Remove" }).click();
      await expect(cy.getByText("removed you")).toBeVisible();
      await expectAccessible(page);
      await row.getByRole("button", { name: "Let back" }).click();
      expect((await playerOn(cy).state()).remaining).toBe(6);
      await page.keyboard.press("Escape");

      await teacher.press("End", "End");
      await expect(cy.getByRole("status").first()).toContainText("This room has ended25%");
      await teacher.press("Class results");
      await expect(page.locator(".most-missed li")).toHaveText([/apple.*苹果/, /cat.*猫/]);
      await page.goto(`${site.url}?maker`);
      await step(page, "Results");
      const scores = (await teacher.csv()).map(([name, score]) => `${name} ${score}`);
      expect(scores.sort()).toEqual(["<b>Bo</b> 50", "Ada 100", "Cy Lee 25"]);
    });
  });

test("a puzzle is played for a class goal, on a projector of its own, and each room begins it afresh", async ({
  page,
  site,
  phone,
}) => {
  const teacher = new Teacher(page);
  await page.goto(`${site.url}#maker`);
  await page.getByRole("radio", { name: /puzzle/i }).check();
  await page.getByRole("combobox", { name: "Board" }).selectOption("own");
  const pupil = await phone(invitation(site, await teacher.playLive()));
  await join(pupil, "Ada");
  await teacher.press("Pupils");
  const projector = await page.context().newPage();
  await projector.goto(
    await page.getByRole("link", { name: "Open a window for the projector" }).getAttribute("href"),
  );
  await teacher.press("Close", "Start");
  await page.getByRole("radio", { name: "Class goal" }).check();
  await expect(projector.locator(".class-goal strong")).toHaveText("0%");
  await projector.reload();

  const game = new Game(pupil, pupil.locator(".class-game lianliankan-game"));
  // The last pupil finishes while the teacher is being asked.
  await teacher.press("End");
  await expect(page.getByRole("dialog")).toContainText("not finished");
  await game.playAny(4);
  await expect(projector.getByText("You did it together!")).toBeVisible();
  await expect(page.getByRole("dialog")).not.toContainText("not finished");
  await teacher.press("Play on");
  await expect(projector.getByRole("button", { name: "End" })).toHaveCount(0);
  await teacher.press("End", "Class results");
  expect((await teacher.csv()).map((row) => row.slice(0, 2))).toEqual([["Ada", "100"]]);

  await pupil.goto(invitation(site, await teacher.playLive()));
  await expect(pupil.getByLabel("Your name")).toHaveValue("Ada");
  await pupil.getByRole("button", { name: "Join" }).click();
  await teacher.press("Start");
  await expect.poll(async () => (await game.state())?.remaining).toBe(8);
});

test("an exercise ends with its best mark, and a class that is left is found again", async ({
  page,
  site,
  phone,
}) => {
  const teacher = new Teacher(page);
  await page.goto(`${site.url}#maker`);
  await page.getByRole("radio", { name: "Programming lab" }).check();
  const code = await teacher.playLive();
  const student = await phone(invitation(site, code));
  await join(student, "Ada");
  await teacher.press("Start");
  const lab = new Lab(student, student.locator(".class-game lianliankan-game"));
  await lab.openFile(Buffer.from("NO\n".repeat(100)));
  const [, right] = /(\d+) of 100 answers/.exec(
    await lab.side
      .getByText(/of 100 answers/)
      .first()
      .textContent(),
  );
  await expect(teacher.stage.getByRole("listitem")).toContainText(`${right}%`);

  await teacher.press("Back");
  await step(page, "Results");
  await expect(page.getByRole("row", { name: `Ada ${right}` })).toBeVisible();
  expect(await teacher.playLive()).toBe(code);
  await lab.openFile(Buffer.from("NO\n"));
  await teacher.press("End", "End", "Class results");
  expect((await teacher.csv()).map((row) => row.slice(0, 2))).toEqual([["Ada", right]]);
});
