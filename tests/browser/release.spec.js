// Offline play and updates, against a host whose files the test replaces and whose answers are cacheable.
import { readdirSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { board, expect, play, started, stateOf, test, write } from "./packaged/support.js";
import { DIST } from "./support/server.js";

const OLD = /release-(\w{16})/.exec(readFileSync(join(DIST, "page.css"), "utf8"))[1];
const NEW = "0123456789abcdef";
const START_FILES = ["index.html", "page.css", "page.js", "lianliankan.js", "lianliankan_bg.wasm"];
const headers = { "Cache-Control": "max-age=86400" };

/** Writes the built site as the given release. */
function upload(folder, release, wanted = () => true) {
  for (const name of readdirSync(DIST)) {
    const contents = readFileSync(join(DIST, name), "latin1").replaceAll(OLD, release);
    if (wanted(name)) write(join(folder, name.replace(OLD, release)), Buffer.from(contents, "latin1"));
  }
}

function replace(folder, release) {
  rmSync(folder, { recursive: true });
  upload(folder, release);
}

/** The releases of the page, its styles and its module's script, as they are running. */
const running = (page) =>
  page
    .evaluate(async () => {
      const { _release } = await import("./lianliankan.js");
      const style = getComputedStyle(document.documentElement).getPropertyValue("--release");
      return [
        ...new Set(
          [document.getElementById("release").value, style, _release].map((mark) => mark.slice(-16)),
        ),
      ];
    })
    .catch(() => "reloading");

async function expectRunning(page, release, timeout) {
  await expect.poll(() => running(page), { timeout }).toEqual([release]);
  await started(page);
}

async function install(page, url) {
  await page.goto(url);
  await started(page);
  await expect.poll(() => page.evaluate(() => navigator.serviceWorker.controller?.state)).toBe("activated");
}

/** Has the worker look for a release, and resolves to how its installation ended. */
const update = (page) =>
  page.evaluate(async () => {
    const registration = await navigator.serviceWorker.ready;
    await registration.update();
    const worker = registration.installing;
    while (!["activated", "redundant"].includes(worker.state))
      await new Promise((done) => setTimeout(done, 20));
    return worker.state;
  });

const cacheNames = (page) => page.evaluate(() => caches.keys());

async function openLab(page) {
  const loaded = page.waitForResponse(/lab-\w+\.js/);
  await board(page).evaluate((game) => game.setAttribute("lab", ""));
  await expect(board(page).locator(".lab-panel")).toBeVisible();
  return (await loaded).url();
}

test.describe("with the service worker", () => {
  test.use({ serviceWorkers: "allow" });

  test("the page can be installed", async ({ playwright, launchOptions, folder, serve }) => {
    upload(join(folder, "site/game"), OLD);
    // Chromium installs nothing from a private window, which an ordinary test context is.
    const context = await playwright.chromium.launchPersistentContext(join(folder, "profile"), launchOptions);
    const page = await context.newPage();
    await install(page, `${await serve(join(folder, "site"))}game/`);
    const session = await context.newCDPSession(page);
    expect(await session.send("Page.getInstallabilityErrors")).toEqual({ installabilityErrors: [] });
    const { errors, data } = await session.send("Page.getAppManifest");
    expect(errors).toEqual([]);
    for (const { src, sizes } of JSON.parse(data).icons) {
      const png = readFileSync(join(DIST, src));
      expect(`${png.readUInt32BE(16)}x${png.readUInt32BE(20)}`).toBe(sizes);
    }
    await context.close();
  });

  test("after one visit, the game, its links and the lab work offline", async ({ page, folder, serve }) => {
    let online = true;
    upload(join(folder, "game"), OLD);
    const url = await serve(folder, { intercept: (request) => !online && request.destroy() });
    await install(page, `${url}game/`);
    const { board: left } = await play(page, 2);

    online = false;
    await page.reload();
    expect((await started(page)).board).toEqual(left);
    await page.goto(`${url}game/index.html?rows=2&cols=4&kinds=2&seed=a&from=chat`);
    expect((await play(page, 1)).remaining).toBe(6);
    await openLab(page);
  });

  test("a new release arrives at the next visit, with the game kept", async ({ page, folder, serve }) => {
    upload(folder, OLD);
    const url = await serve(folder, { headers });
    await install(page, url);
    const { board: left } = await play(page, 1);
    await page.goto("about:blank");

    replace(folder, NEW);
    await page.goto(url);
    await expectRunning(page, NEW);
    expect((await stateOf(page)).board).toEqual(left);
    expect(await cacheNames(page)).toEqual([`lianliankan ${url} ${NEW}`]);
  });

  test("a game in progress is not interrupted, and keeps its own lab", async ({ page, folder, serve }) => {
    upload(folder, OLD);
    await install(page, await serve(folder));
    await page.reload();
    await play(page, 1);

    replace(folder, NEW);
    expect(await update(page)).toBe("activated");
    await play(page, 1);
    expect(await openLab(page)).toContain(OLD);
    await expectRunning(page, OLD);
    await page.reload();
    await expectRunning(page, NEW);
  });

  test("a release is not taken while any file is old or cut short", async ({ page, folder, serve }) => {
    upload(folder, OLD);
    await install(page, await serve(folder));
    for (const late of START_FILES) {
      upload(folder, OLD);
      upload(folder, NEW, (name) => name !== late);
      expect(await update(page), late).toBe("redundant");
    }
    upload(folder, NEW);
    const lab = join(folder, `lab-${NEW}.js`);
    write(lab, readFileSync(lab).subarray(0, -100));
    expect(await update(page)).toBe("redundant");
    await page.reload();
    await expectRunning(page, OLD);

    upload(folder, NEW);
    await expect(async () => {
      await page.reload();
      await expectRunning(page, NEW, 3000);
    }).toPass();
  });

  test("other sites and other copies on the host are left alone", async ({ page, folder, serve }) => {
    upload(folder, OLD);
    upload(join(folder, "copy"), OLD);
    write(join(folder, "notes/index.html"), "First notes");
    const url = await serve(folder);
    await install(page, `${url}copy/`);
    await install(page, url);
    await page.evaluate(() => caches.open("notes-v1"));

    upload(folder, NEW);
    expect(await update(page)).toBe("activated");
    expect((await cacheNames(page)).sort()).toEqual([
      `lianliankan ${url} ${NEW}`,
      `lianliankan ${url}copy/ ${OLD}`,
      "notes-v1",
    ]);
    expect((await page.goto(`${url}notes/`)).fromServiceWorker()).toBe(false);
    await page.goto(`${url}copy/`);
    await expectRunning(page, OLD);
  });

  test("a cache that another site has deleted is filled again", async ({ page, folder, serve }) => {
    upload(folder, OLD);
    await install(page, await serve(folder));
    const [name] = await cacheNames(page);
    await page.evaluate((name) => caches.delete(name), name);
    await page.reload();
    await started(page);
    await expect.poll(() => cacheNames(page)).toEqual([name]);
  });

  for (const missingFile of [404, 200]) {
    test(`a game taken off a host that answers ${missingFile} gives its address back`, async ({
      page,
      folder,
      serve,
    }) => {
      let isGone = false;
      const intercept = ({ url }, response) =>
        isGone &&
        response
          .writeHead(url === "/" ? 200 : missingFile, { "Content-Type": "text/html" })
          .end("<h1>Next term</h1>");
      upload(folder, OLD);
      await install(page, await serve(folder, { intercept }));
      isGone = true;
      await expect(async () => {
        await page.reload();
        await expect(page.locator("h1")).toHaveText("Next term", { timeout: 1000 });
      }).toPass();
      await expect.poll(() => cacheNames(page)).toEqual([]);
    });
  }

  test("in a frame, no worker is installed", async ({ page, folder, serve }) => {
    upload(join(folder, "game"), OLD);
    write(join(folder, "index.html"), '<iframe src="game/" width="900" height="700"></iframe>');
    await page.goto(await serve(folder));
    await play(page.frameLocator("iframe"), 1);
    expect(await page.evaluate(() => navigator.serviceWorker.getRegistrations())).toEqual([]);
  });
});

test.describe("with only the HTTP cache", () => {
  for (const stale of START_FILES) {
    test(`an old ${stale} in the cache is replaced`, async ({ page, folder, serve }) => {
      upload(folder, OLD);
      const intercept = (request, response) => {
        response.setHeader("Cache-Control", request.url === `/${stale}` ? "max-age=86400" : "no-store");
      };
      const url = `${await serve(folder, { intercept })}index.html`;
      await page.goto(url);
      await started(page);
      await page.goto("about:blank");

      replace(folder, NEW);
      let loads = 0;
      page.on("request", (request) => request.isNavigationRequest() && loads++);
      await page.goto(url, { waitUntil: "commit" });
      await expect.poll(() => loads).toBe(2);
      await expectRunning(page, NEW);
    });
  }

  test("a half-finished upload is explained, and the game starts when it is done", async ({
    page,
    folder,
    serve,
  }) => {
    upload(folder, NEW);
    // An earlier release need not even have the same exports.
    write(join(folder, "lianliankan.js"), `export const _release = "lianliankan-release-${OLD}";`);
    await page.goto(await serve(folder, { headers }));
    await expect(page.getByRole("alert")).toContainText("being updated");
    await expect(page.getByRole("gridcell")).toHaveCount(0);

    upload(folder, NEW);
    await expectRunning(page, NEW, 30_000);
  });

  test("a host may change line ends and add to the page", async ({ page, folder, serve }) => {
    upload(folder, OLD);
    for (const name of START_FILES.slice(0, -1)) {
      const text = readFileSync(join(folder, name), "utf8");
      write(join(folder, name), text.replaceAll("\n", "\r\n").replace("</head>", "<!-- host --></head>"));
    }
    await page.goto(await serve(folder));
    await play(page, 1);
  });
});
