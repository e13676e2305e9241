// The SCORM zip in a page that is laid out like Moodle's player, and that saves as Moodle does: by a blocking
// request to a server. tests/node/course.test.js has the many ways in which that can fail.
import { copyFileSync } from "node:fs";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { ROOT } from "../support/server.js";
import { test as base, board, expect, play, started, stateOf, unzip, win, write } from "./support.js";

const PLAYER = `<!doctype html><meta name="viewport" content="width=device-width"><style>
  body { margin: 0; padding: 260px 16px 200px }
  nav { position: fixed; inset: 0 0 auto; height: 60px; background: #ddd }
  #drawer { position: fixed; left: 0; top: calc(99vh - 150px); width: 50px; height: 50px; background: #aaa }
  iframe { display: block; width: 100%; height: 666px; border: 0 }
</style><nav></nav><div id="drawer"></div><iframe></iframe><script type="module">
  import { moodleApi } from "./moodle.js";
  window.API = moodleApi(await (await fetch("record")).json(), (changes) => {
    const request = new XMLHttpRequest();
    request.open("POST", "record", false);
    request.send(JSON.stringify(changes));
    return request.status;
  });
  document.querySelector("iframe").src = "package/index.html";
</script>`;

const test = base.extend({
  contextOptions: { reducedMotion: "reduce" },
  moodle: async ({ page, folder, serve }, use) => {
    unzip("lianliankan-scorm.zip", join(folder, "package"));
    copyFileSync(join(ROOT, "tests/node/moodle.js"), join(folder, "moodle.js"));
    write(join(folder, "index.html"), PLAYER);
    const record = { "cmi.core.student_id": "ann" };
    const game = page.frameLocator("iframe");
    const moodle = {
      game,
      isBusy: false,
      bar: game.locator(".bar"),
      gradebook: () => [record["cmi.core.lesson_status"], record["cmi.core.score.raw"]],
      async launch(puzzle = 'rows="2" cols="4" kinds="2" seed="a"') {
        write(join(folder, "package/puzzle.txt"), `<lianliankan-game ${puzzle}></lianliankan-game>`);
        await page.goto(url);
        await started(game);
      },
    };
    const url = await serve(folder, {
      async intercept(request, response) {
        if (request.url !== "/record") return false;
        if (moodle.isBusy) return response.writeHead(503).end();
        if (request.method === "POST") Object.assign(record, JSON.parse(await text(request)));
        return response.end(JSON.stringify(record));
      },
    });
    await use(moodle);
  },
});

test("a win while offline is warned of, and reaches the gradebook on reconnecting", async ({
  context,
  moodle,
}) => {
  await moodle.launch();
  await play(moodle.game, 1);
  await context.setOffline(true);
  await expect(moodle.bar).toContainText("offline");
  await win(moodle.game);
  await expect(moodle.bar).toContainText("offline");
  expect(moodle.gradebook()[0]).toBe("incomplete");

  await context.setOffline(false);
  await expect.poll(moodle.gradebook).toEqual(["completed", "100"]);
  await expect(moodle.bar).toHaveText("Course score: 100 / 100.");
});

test("a win that the course answered with 503 is repaired at the next launch", async ({ page, moodle }) => {
  await moodle.launch();
  await expect.poll(moodle.gradebook).toEqual(["incomplete", undefined]);
  moodle.isBusy = true;
  await win(moodle.game);
  await expect(moodle.bar).toContainText("did not take");
  await page.goto("about:blank");

  moodle.isBusy = false;
  await moodle.launch();
  await expect.poll(moodle.gradebook).toEqual(["completed", "100"]);
  expect((await stateOf(moodle.game)).status).toBe("won");
});

for (const viewport of [
  { width: 1366, height: 650 },
  { width: 390, height: 760 },
]) {
  test(`at ${viewport.width} x ${viewport.height}, the whole game is in view and uncovered`, async ({
    page,
    moodle,
  }) => {
    await page.setViewportSize(viewport);
    await moodle.launch('rows="10" cols="8" kinds="8" seed="a"');
    const { x, y, height } = await board(moodle.game).boundingBox();
    expect((await moodle.bar.boundingBox()).y).toBeGreaterThanOrEqual(60);
    expect(y + height).toBeLessThanOrEqual(viewport.height);
    expect(x).toBeGreaterThanOrEqual(50);
    await page.screenshot({ path: test.info().outputPath("player.png") });
  });
}

for (const [how, change] of Object.entries({
  "moves the frame down": () => (document.body.style.paddingTop = "420px"),
  "cannot scroll": () => (document.body.style.cssText = "position: fixed; inset: 0; padding-top: 230px"),
}))
  test(`on a phone whose page ${how}, the last row and the buttons can be tapped`, async ({
    page,
    moodle,
  }) => {
    await page.setViewportSize({ width: 390, height: 664 });
    await moodle.launch('pairs="a - 1\nb - 2\nc - 3\nd - 4\ne - 5\nf - 6\ng - 7\nh - 8"');
    await page.evaluate(`document.documentElement.style.overflowAnchor = "none"; (${change})()`);
    await expect(moodle.game.getByRole("button", { name: /^Hint/ })).toBeInViewport({ ratio: 1 });
    await expect(moodle.game.getByRole("gridcell").last()).toBeInViewport({ ratio: 1 });
    await page.screenshot({ path: test.info().outputPath("player.png") });
  });
