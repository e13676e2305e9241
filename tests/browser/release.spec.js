// Offline play and updates, against a host whose files the test replaces and whose answers are cacheable.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { transform } from "lightningcss";
import { minifySync } from "rolldown/utils";
import { readFolder } from "../../www/build/folders.js";
import { START_FILES } from "../../www/src/shell/release/marks.js";
import { test as base, board, expect, play, started, stateOf } from "./packaged/support.js";
import { launchOptions } from "./support/chromium.js";
import { Game } from "./support/game.js";
import { DIST, keptSite, ROOT } from "./support/server.js";

const SITE = await readFolder(DIST);
// The page never asks for these, and they are most of the bytes.
for (const name of ["embed.js", "lianliankan.html"]) SITE.delete(name);
const OLD = /release-(\w{16})/.exec(SITE.get("index.html"))[1];
const NEW = "0123456789abcdef";
const headers = { "Cache-Control": "max-age=86400" };

/** The built site as another release, in which every part has another name. */
function nextRelease() {
  const hashes = [...SITE.keys()].flatMap((name) => /^parts\/.*-(\w{8})\./.exec(name)?.[1] ?? []);
  const anyHash = RegExp(hashes.join("|"), "g");
  const rename = (text) => text.replaceAll(OLD, NEW).replace(anyHash, (hash) => `new${hash.slice(3)}`);
  return new Map(
    Array.from(SITE, ([name, bytes]) => [
      rename(name),
      Buffer.from(rename(bytes.toString("latin1")), "latin1"),
    ]),
  );
}

const FILES = { [OLD]: SITE, [NEW]: nextRelease(), "1.0": keptSite("1.0"), "2.0": keptSite("2.0") };

class Host {
  files = new Map();

  constructor(serve) {
    /** Resolves to the host's URL. */
    this.serve = (options) => serve(undefined, { files: this.files, ...options });
  }

  upload(release, { folder = "", wanted = () => true } = {}) {
    for (const [name, contents] of FILES[release]) if (wanted(name)) this.files.set(folder + name, contents);
  }

  replace(release) {
    this.files.clear();
    this.upload(release);
  }
}

const test = base.extend({ host: ({ serve }, use) => use(new Host(serve)) });

/** The releases of the page and its styles, as they are running. */
const running = (page) =>
  page
    .evaluate(() => {
      const style = getComputedStyle(document.documentElement).getPropertyValue("--release");
      return [...new Set([document.getElementById("release").value, style].map((mark) => mark.slice(-16)))];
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

/** For a host that lets the browser keep these files, and no others. */
const cacheOnly = (names) => (request, response) => {
  response.setHeader("Cache-Control", names.includes(request.url.slice(1)) ? "max-age=86400" : "no-store");
};

/** The exports count too, and the page fetches their files only when a script asks for them. */
async function reloadsOnceInto(page, url, release) {
  await page.addInitScript(() => addEventListener("load", () => window.Lianliankan?.ready.catch(() => {})));
  let loads = 0;
  page.on("request", (request) => request.isNavigationRequest() && loads++);
  await page.goto(url, { waitUntil: "commit" });
  await expect.poll(() => loads).toBe(2);
  await expectRunning(page, release);
  const mark = await page.evaluate(async () => {
    await Lianliankan.ready;
    return (await import("./lianliankan.js"))._release;
  });
  expect(mark).toContain(release);
}

const HOST_EDITS = {
  html: (page) => String(page).replace("</head>", "<!-- host --></head>"),
  css: (code) => String(transform({ code, minify: true }).code),
  js: (script) => minifySync("script.js", String(script)).code,
};

const cacheNames = (page) => page.evaluate(() => caches.keys());

async function openLab(page) {
  const loaded = page.waitForResponse(/(parts\/.*|lab-\w+)\.js/);
  await board(page).evaluate((game) => game.setAttribute("lab", ""));
  await expect(board(page).locator(".lab-panel")).toBeVisible();
  return (await loaded).url();
}

test.describe("with the service worker", () => {
  test.use({ serviceWorkers: "allow" });

  test("the page can be installed", async ({ playwright, folder, host }) => {
    host.upload(OLD, { folder: "game/" });
    // Chromium installs nothing from a private window, which an ordinary test context is.
    const context = await playwright.chromium.launchPersistentContext(join(folder, "profile"), launchOptions);
    const page = await context.newPage();
    await install(page, `${await host.serve()}game/`);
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

  test("after one visit, the game, its links and the lab work offline", async ({ page, host }) => {
    let online = true;
    host.upload(OLD, { folder: "game/" });
    const url = await host.serve({ intercept: (request) => !online && request.destroy() });
    await install(page, `${url}game/`);
    const { board: left } = await play(page, 2);

    online = false;
    await page.reload();
    expect((await started(page)).board).toEqual(left);
    await page.goto(`${url}game/index.html?rows=2&cols=4&kinds=2&seed=a&from=chat`);
    expect((await play(page, 1)).remaining).toBe(6);
    await openLab(page);
  });

  test("a new release arrives at the next visit, with the game kept", async ({ page, host }) => {
    host.upload(OLD);
    const url = await host.serve({ headers });
    await install(page, url);
    const { board: left } = await play(page, 1);
    await page.goto("about:blank");

    host.replace(NEW);
    await page.goto(url);
    await expectRunning(page, NEW);
    expect((await stateOf(page)).board).toEqual(left);
    await expect.poll(() => cacheNames(page)).toEqual([`lianliankan ${url} ${NEW}`]);
  });

  test("a game in progress is not interrupted, and keeps its own lab", async ({ page, host }) => {
    host.upload(OLD);
    await install(page, await host.serve());
    await page.reload();
    await play(page, 1);

    host.replace(NEW);
    expect(await update(page)).toBe("activated");
    await play(page, 1);
    const other = await page.context().newPage();
    await other.goto(page.url());
    await expectRunning(other, NEW);
    await page.bringToFront();
    expect(await openLab(page)).not.toContain("-new");
    await expectRunning(page, OLD);
    await page.reload();
    await expectRunning(page, NEW);
  });

  test("a release is not taken while any file is old or cut short", async ({ page, host }) => {
    host.upload(OLD);
    await install(page, await host.serve());
    for (const late of START_FILES) {
      host.upload(OLD);
      host.upload(NEW, { wanted: (name) => name !== late });
      expect(await update(page), late).toBe("redundant");
    }
    host.upload(NEW);
    // The worker does not keep the parts of element.js.
    const kept = host.files.get("worker.js");
    const parts = [...host.files].filter(([name]) => /-new\w+\./.test(name) && kept.includes(name));
    for (const ending of [".js", ".wasm"]) {
      const [name, contents] = parts.find(([name]) => name.endsWith(ending));
      host.files.set(name, contents.subarray(0, -100));
      expect(await update(page), name).toBe("redundant");
      host.files.set(name, contents);
    }
    await page.reload();
    await expectRunning(page, OLD);

    host.upload(NEW);
    await expect(async () => {
      await page.reload();
      await expectRunning(page, NEW, 3000);
    }).toPass();
  });

  test("other sites and other copies on the host are left alone", async ({ page, host }) => {
    host.upload(OLD);
    host.upload(OLD, { folder: "copy/" });
    host.files.set("notes/index.html", "First notes");
    const url = await host.serve();
    await install(page, `${url}copy/`);
    await install(page, url);
    await page.evaluate(() => caches.open("notes-v1"));

    host.upload(NEW);
    expect(await update(page)).toBe("activated");
    await page.reload();
    await expect
      .poll(async () => (await cacheNames(page)).sort())
      .toEqual([`lianliankan ${url} ${NEW}`, `lianliankan ${url}copy/ ${OLD}`, "notes-v1"]);
    expect((await page.goto(`${url}notes/`)).fromServiceWorker()).toBe(false);
    await page.goto(`${url}copy/`);
    await expectRunning(page, OLD);
  });

  test("a cache that another site has deleted is filled again", async ({ page, host }) => {
    host.upload(OLD);
    await install(page, await host.serve());
    const [name] = await cacheNames(page);
    await page.evaluate((name) => caches.delete(name), name);
    await page.reload();
    await started(page);
    await expect.poll(() => page.evaluate(async () => Boolean(await caches.match("page.js")))).toBe(true);
    expect(await cacheNames(page)).toEqual([name]);
  });

  for (const status of [404, 200, 503]) {
    test(`the offline copy outlasts a host that answers ${status} for a while`, async ({ page, host }) => {
      let state = "up";
      let asked = 0;
      const intercept = (request, response) => {
        if (state === "offline") return request.destroy();
        if (request.method === "HEAD") asked++;
        return (
          state === "down" && response.writeHead(status, { "Content-Type": "text/html" }).end("Back soon")
        );
      };
      host.upload(OLD);
      await install(page, await host.serve({ intercept }));
      state = "down";
      for (let visits = 1; visits <= 4; visits++) {
        await page.reload();
        if (visits < 4 || status !== 200) await started(page);
        await expect.poll(() => asked).toBe(visits);
      }
      state = "offline";
      await page.reload();
      await play(page, 1);
    });
  }

  for (const missingFile of [404, 200]) {
    test(`a game taken off a host that answers ${missingFile} gives its address back`, async ({
      page,
      host,
    }) => {
      let isGone = false;
      const intercept = ({ url }, response) =>
        isGone &&
        response
          .writeHead(url === "/" ? 200 : missingFile, { "Content-Type": "text/html" })
          .end("<h1>Next term</h1>");
      host.upload(OLD);
      await install(page, await host.serve({ intercept }));
      isGone = true;
      await expect(async () => {
        await page.reload();
        expect(await page.locator("h1").first().textContent()).toBe("Next term");
      }).toPass({ intervals: [100] });

      const [name] = await cacheNames(page);
      await expect(async () => {
        await page.evaluate(async (name) => {
          const eightDaysAgo = { since: Date.now() - 8 * 86_400_000, visits: 3 };
          if (await caches.has(name))
            await (await caches.open(name)).put("absence.json", Response.json(eightDaysAgo));
        }, name);
        await page.reload();
        expect(await cacheNames(page)).toEqual([]);
      }).toPass({ intervals: [100] });
      expect(await page.evaluate(() => navigator.serviceWorker.getRegistrations())).toEqual([]);
    });
  }

  test("a request that hangs does not block the next update", async ({ page, host }) => {
    let hangs = false;
    const intercept = ({ url }) => hangs && url === "/icon.svg";
    host.upload(OLD);
    await install(page, await host.serve({ intercept }));
    // Timers of the new worker run a hundred times as fast.
    const hurry = "{const wait=setTimeout;self.setTimeout=(work,time)=>wait(work,time/100)}";
    host.upload(NEW);
    host.files.set("worker.js", hurry + host.files.get("worker.js"));
    hangs = true;
    expect(await update(page)).toBe("redundant");
    hangs = false;
    host.upload(NEW);
    expect(await update(page)).toBe("activated");
  });

  test("a host may minify, change line ends and add to the page", async ({ page, host }) => {
    host.upload(OLD);
    for (const [name, contents] of SITE) {
      const text = HOST_EDITS[/^(?!embed).*\.(\w+)$/.exec(name)?.[1]]?.(contents);
      if (!text) continue;
      host.files.set(name, text.replace(/\n(?=\s*(<|$))/g, "\r\n"));
    }
    await install(page, await host.serve());
    await play(page, 1);
  });

  test("in a frame, no worker is installed", async ({ page, host }) => {
    host.upload(OLD, { folder: "game/" });
    host.files.set("index.html", '<iframe src="game/" width="900" height="700"></iframe>');
    await page.goto(await host.serve());
    await play(page.frameLocator("iframe"), 1);
    expect(await page.evaluate(() => navigator.serviceWorker.getRegistrations())).toEqual([]);
  });
});

for (const earlier of ["1.0", "2.0"])
  test.describe(`a browser that has release ${earlier}`, () => {
    /** Makes two matches in the saved game, with the old page's own exports. */
    async function begin(page) {
      await started(page);
      await board(page).evaluate(async ({ game }) => {
        await Lianliankan.ready;
        for (let pair = 0; pair < 2; pair++) {
          const [move] = Lianliankan.moves(game);
          Lianliankan.click(game, move[0], move[1]);
          Lianliankan.click(game, move[2], move[3]);
        }
      });
      const { board: left, score } = await stateOf(page);
      expect(score).toBeGreaterThan(0);
      return { board: left, score };
    }

    test.describe("stored for offline play", () => {
      test.use({ serviceWorkers: "allow" });

      test("waits out a mixed host, then updates with its game kept", async ({ page, host }) => {
        let online = true;
        host.upload(earlier);
        const caching = { ...headers };
        const url = await host.serve({
          headers: caching,
          intercept: (request) => !online && request.destroy(),
        });
        await install(page, url);
        const game = await begin(page);
        // Or else one try would leave in the HTTP cache the file that the next is to lack.
        caching["Cache-Control"] = "no-store";

        for (const stale of START_FILES) {
          host.upload(OLD);
          host.upload(earlier, { wanted: (name) => name === stale });
          expect(await update(page), stale).toBe("redundant");
        }
        host.replace(OLD);
        expect(await update(page)).toBe("activated");
        expect([...FILES[earlier].keys()]).toContain((await openLab(page)).slice(url.length));

        online = false;
        await page.reload();
        await expectRunning(page, OLD);
        expect(await stateOf(page)).toMatchObject(game);
        await expect.poll(() => cacheNames(page)).toEqual([`lianliankan ${url} ${OLD}`]);
      });
    });

    for (const stale of [...START_FILES.map((name) => [name]), START_FILES.slice(0, -1)]) {
      test(`with ${stale.join(", ")} in its HTTP cache, updates with its game kept`, async ({
        page,
        host,
      }) => {
        host.upload(earlier);
        const url = `${await host.serve({ intercept: cacheOnly(stale) })}index.html`;
        await page.goto(url);
        const game = await begin(page);
        await page.goto("about:blank");

        host.replace(OLD);
        await reloadsOnceInto(page, url, OLD);
        expect(await stateOf(page)).toMatchObject(game);
      });
    }
  });

test.describe("a browser that has played every mode of release 2.0", () => {
  test.use({ serviceWorkers: "allow", timezoneId: "UTC", reducedMotion: "reduce" });

  test("updates with all of it kept", async ({ page, host }) => {
    const items = JSON.parse(readFileSync(join(ROOT, "tests/fixtures/releases/storage-2.0.json")));
    await page.clock.setFixedTime("2027-01-13T05:00:00Z");
    host.upload("2.0");
    const url = await host.serve();
    await page.goto(`${url}icon.svg`);
    await page.evaluate((items) => void Object.assign(localStorage, items), items);
    await install(page, url);
    host.replace(OLD);
    await page.reload();
    await expectRunning(page, OLD);

    const game = new Game(page);
    expect((await game.state()).remaining).toBe(68);
    await expect(game.element.locator(".game")).toHaveAttribute("data-theme", "dark");
    await game.press("Menu", "Records");
    await expect(page.getByRole("row")).toHaveText([
      "GameTimeScore",
      "Countdown 5:00 · Small0:412032",
      "Daily1:353187",
      "Small1:102056",
      "GameTimeScore",
      "Level 10:12362",
    ]);
    await game.press("Back", "Home");
    await expect(game.button(/^Journey/)).toContainText("3 stars");
    await expect(game.button(/^Daily/)).toContainText("1-day streak");
    await game.press(/^Continue/);
    for (const [title, remaining] of [
      ["Relaxed · 4 × 6", 20],
      ["Race", 44],
      ["Countdown 5:00", 70],
      ["Daily · Jan 10", 82],
      ["Level 2", 36],
      ["Your first board", 20],
      ["Pairs", 8],
    ]) {
      await game.press("Menu", "Unfinished games", RegExp(`^${title}`));
      await expect.poll(async () => (await game.state()).remaining, title).toBe(remaining);
    }
    const stored = await page.evaluate(() => ({ ...localStorage }));
    expect(Object.keys(stored).filter((key) => key.includes(":kept-"))).toEqual([]);
    for (const key of Object.keys(items).filter((key) => !key.includes(":game-")))
      expect(JSON.parse(stored[key]), key).toMatchObject(JSON.parse(items[key]));
  });
});

test.describe("with only the HTTP cache", () => {
  for (const stale of START_FILES) {
    test(`an old ${stale} in the cache is replaced`, async ({ page, host }) => {
      host.upload(OLD);
      const url = `${await host.serve({ intercept: cacheOnly([stale]) })}index.html`;
      await page.goto(url);
      await started(page);
      await page.evaluate(() => Lianliankan.ready);
      await page.goto("about:blank");

      host.replace(NEW);
      await reloadsOnceInto(page, url, NEW);
    });
  }

  test("a half-finished upload is explained, and the game starts when it is done", async ({ page, host }) => {
    host.upload(NEW);
    host.upload(OLD, { wanted: (name) => name === "page.css" });
    await page.clock.install();
    await page.goto(await host.serve({ headers }));
    await expect(page.getByRole("alert")).toContainText("being updated");
    await expect(page.getByRole("gridcell")).toHaveCount(0);

    host.upload(NEW);
    await page.clock.fastForward(15_000);
    await expectRunning(page, NEW);
  });

  test("exports of another release are refused, and the game plays on", async ({ page, host }) => {
    host.upload(NEW);
    // An earlier release need not even have the same exports.
    host.files.set("lianliankan.js", `export const _release = "lianliankan-release-${OLD}";`);
    await page.goto(await host.serve());
    await started(page);
    expect(await page.evaluate(() => Lianliankan.ready.catch(({ name }) => name))).toBe("MixedReleases");
    await play(page, 1);
  });

  for (const [what, missing] of [
    ["scripts are", /^parts\//],
    ["module is", /^parts\/game_bg/],
  ])
    test(`a page whose ${what} not there yet says so, and starts later`, async ({ page, host }) => {
      host.upload(NEW, { wanted: (name) => !missing.test(name) });
      await page.clock.install();
      await page.goto(await host.serve(), { waitUntil: "commit" });
      await expect(page.getByRole("alert")).toContainText("could not be loaded");
      host.upload(NEW);
      await page.clock.fastForward(15_000);
      await expectRunning(page, NEW);
    });

  test("a slow connection shows that the game is loading, and nothing else", async ({ page, host }) => {
    const gates = {};
    const held = (pattern) => new Promise((open) => (gates[pattern] = open));
    const [scripts, module] = [held("scripts"), held("module")];
    const intercept = ({ url }) => (url.endsWith(".js") ? scripts : url.endsWith(".wasm") && module);
    host.upload(OLD);
    await page.goto(await host.serve({ intercept }), { waitUntil: "commit" });
    await expect(page.getByText("Loading…")).toBeVisible();
    await expect(page.getByRole("alert")).toHaveCount(0);
    gates.scripts();
    await page.waitForFunction(() => customElements.get("lianliankan-game"));
    await expect(page.getByText("Loading…")).toBeVisible();
    gates.module();
    await started(page);
    await expect(page.getByText("Loading…")).toBeHidden();
  });
});
