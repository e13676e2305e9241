// A long search moves to a worker, and stays on the page where none is allowed.
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, test } from "./support/game.js";
import { DIST, startServer } from "./support/server.js";

/** Lost, but the proof takes about half of the default budget. */
const HARD = {
  board:
    "[[5,8,26,4,19,9],[23,3,3,7,7,19],[22,8,9,4,20,23],[10,9,2,10,2,14],[9,24,11,13,10,1],[12,25,3,7,12,21]," +
    "[18,18,22,16,17,15],[6,26,1,1,5,5],[5,14,6,1,4,2],[17,11,6,21,10,8],[3,24,13,6,2,4],[15,25,16,20,8,7]]",
  gravity: "down",
};
const QUERY = `?${new URLSearchParams(HARD)}`;
const STRICT = "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'";

/** Counts what workers do. */
function watchWorkers() {
  const workers = { started: 0, running: 0, answers: 0 };
  window.workers = workers;
  window.Worker = class extends Worker {
    constructor(address) {
      super(address);
      workers.started++;
      workers.running++;
      this.addEventListener("message", ({ data }) => {
        if (data.verdict) workers.answers++;
      });
    }

    terminate() {
      workers.running--;
      super.terminate();
    }
  };
}

test.beforeEach(({ context }) => context.addInitScript(watchWorkers));

async function expectProof(game, answers) {
  await expect(game.notice).toContainText("will need a shuffle");
  await expect
    .poll(() => game.page.evaluate(() => window.workers))
    .toEqual({ started: 1, running: 0, answers });
}

async function withPolicy(policy, use) {
  const server = await startServer({ headers: { "Content-Security-Policy": policy } });
  await use(server.url).finally(server.close);
}

test.describe("with its offline copy", () => {
  test.use({ serviceWorkers: "allow" });

  test("the site thinks in a worker, under a strict policy and with its host gone", async ({
    game,
    page,
  }) => {
    let site;
    await withPolicy(STRICT, async (url) => {
      site = url;
      await game.open(`${url}?preset=small`);
      await page.waitForFunction(() => navigator.serviceWorker.controller);
    });
    await expectProof(await game.open(site + QUERY), 1);
  });
});

test("the single file thinks in a worker, from a disk", async ({ game }) => {
  await expectProof(await game.open(pathToFileURL(join(DIST, "lianliankan.html")) + QUERY), 1);
});

test("the page thinks in slices where workers are forbidden", async ({ game }) => {
  await withPolicy(`${STRICT}; worker-src 'none'`, async (url) =>
    expectProof(await game.open(url + QUERY), 0),
  );
});

test("an embedded game that is removed leaves no worker running", async ({ game, page }) => {
  await game.open("/pages/two-boards.html");
  await page.evaluate(({ board, gravity }) => {
    document.body.innerHTML = `<lianliankan-game board="${board}" gravity="${gravity}"></lianliankan-game>`;
    const { postMessage } = Worker.prototype;
    Worker.prototype.postMessage = function (message) {
      postMessage.call(this, message);
      queueMicrotask(() => document.body.replaceChildren());
    };
  }, HARD);
  await expect
    .poll(() => page.evaluate(() => window.workers))
    .toEqual({ started: 1, running: 0, answers: 0 });
});
