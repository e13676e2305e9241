import assert from "node:assert/strict";
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { after, before, describe, test } from "node:test";
import { DEFAULTS, pack } from "../../www/src/modes/pairs/activity.js";
import { startLiveSite } from "../browser/support/broker.js";
import { DIST, ROOT, startServer } from "../browser/support/server.js";
import { ENGINES, openBrowser, until } from "./webdriver.js";

const SCREENSHOTS = join(ROOT, "target/engines");
const mounts = { "/game/": DIST, "/course/": join(ROOT, "tests/engines") };

const FRACTIONS = pack({
  ...DEFAULTS,
  study: true,
  pairs: [
    [
      { text: "3/8", tex: "\\frac{3}{8}" },
      { text: "八分之三", reading: "bā fēn zhī sān" },
    ],
    [
      { text: "2H2 + O2 -> 2H2O", tex: "\\ce{2H2 + O2 -> 2H2O}" },
      { text: "sqrt(49)", tex: "\\sqrt{49}" },
    ],
  ],
});

const state = (browser) => browser.run(() => document.querySelector("lianliankan-game").state);
const started = (browser) => until("the game to start", () => state(browser));

/** Whether two frames go by in which the game asks for none. */
const isAtRest = (browser) =>
  browser.run(async () => {
    const request = requestAnimationFrame;
    let asked = false;
    window.requestAnimationFrame = (callback) => {
      asked = true;
      return request(callback);
    };
    await new Promise((resolve) => request(() => request(resolve)));
    window.requestAnimationFrame = request;
    return !asked;
  });

/** Clicks its way along a solution. Hints would run out in a level, and count as misses in a list. */
async function play(browser, pairs) {
  for (let played = 0; played < pairs; played++) {
    const { remaining, gravity } = await state(browser);
    // A click means the tile that is drawn there, which during a slide is another.
    if (gravity !== "none") await until("the tiles to come to rest", () => isAtRest(browser));
    const points = await browser.run(async () => {
      // The light embed has no global, so its page starts the public module itself.
      const api = window.Lianliankan ?? (await import("/game/lianliankan.js"));
      await (api.ready ?? api.default());
      const { game, state, shadowRoot } = document.querySelector("lianliankan-game");
      const cells = shadowRoot.querySelectorAll("[role=gridcell]");
      const [move] = api.solve(game).moves;
      return [move.slice(0, 2), move.slice(2)].map(([row, col]) => {
        const { x, y, width, height } = cells[row * state.cols + col].getBoundingClientRect();
        return [x + width / 2, y + height / 2];
      });
    });
    await browser.click(points);
    await until("the pair to vanish", async () => (await state(browser)).remaining === remaining - 2);
  }
}

/** Waits for a part of the page, then clicks it or chooses a value in it. */
const use = (browser, selector, value) =>
  until(selector, () =>
    browser.run(
      (selector, value) => {
        const part = document.querySelector("lianliankan-game").shadowRoot.querySelector(selector);
        if (value) Object.assign(part, { value }).dispatchEvent(new Event("change"));
        else part.click();
        return part.value || true;
      },
      selector,
      value,
    ),
  );

/** Waits for a button of this name, and clicks it. */
const press = (browser, name) =>
  until(name, () =>
    browser.run((name) => {
      const buttons = document.querySelector("lianliankan-game").shadowRoot.querySelectorAll("button");
      const isIt = (button) => (button.getAttribute("aria-label") ?? button.textContent) === name;
      [...buttons].findLast(isIt).click();
      return true;
    }, name),
  );

/** The tiles that each racer has cleared. */
const progress = (browser) =>
  browser.run(() =>
    Array.from(
      document.querySelector("lianliankan-game").shadowRoot.querySelectorAll("[role=progressbar]"),
      (bar) => Number(bar.getAttribute("aria-valuenow")),
    ),
  );

/** Pictures have many colours; a blank canvas, or tiles without faces, have few. */
const isPainted = (browser) =>
  browser.run(() => {
    const canvas = document.querySelector("lianliankan-game").shadowRoot.querySelector("canvas");
    const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
    return new Set(new Uint32Array(data.buffer)).size > 1000;
  });

for (const [name, engine] of Object.entries(ENGINES)) {
  const skip = name === "WebKit" && process.platform === "win32" && "Windows has no WebKit";
  describe(name, { skip }, () => {
    let browser;
    let server;
    before(async () => {
      server = await startServer({ mounts });
      browser = await openBrowser(engine);
      await browser.resize(1280, 900);
      mkdirSync(SCREENSHOTS, { recursive: true });
    });
    after(() => Promise.all([browser?.close(), server.close()]));

    test("a whole game, with a reload in the middle", async (t) => {
      t.diagnostic(`${name} ${browser.version}`);
      await browser.open(`${server.url}game/`);
      const { remaining } = await started(browser);
      await until("the tiles to be painted", () => isPainted(browser));
      await play(browser, 10);
      writeFileSync(join(SCREENSHOTS, `${name}.png`), await browser.screenshot());
      const left = await state(browser);

      await browser.reload();
      const resumed = await started(browser);
      assert.deepEqual([resumed.board, resumed.score], [left.board, left.score]);
      await play(browser, remaining / 2 - 10);
      assert.equal((await state(browser)).status, "won");
    });

    test("a race with a ghost", async () => {
      await browser.open(`${server.url}game/?rows=4&cols=4&seed=race`);
      await started(browser);
      await play(browser, 2);
      const save = await browser.run(() => Lianliankan.save(document.querySelector("lianliankan-game").game));
      await browser.open(`${server.url}game/#challenge=${save}`);
      await started(browser);
      await play(browser, 1);
      await until("the ghost to make its two matches", async () => String(await progress(browser)) === "2,4");
      writeFileSync(join(SCREENSHOTS, `${name}-race.png`), await browser.screenshot());
    });

    test("the first level of the Journey, from the home screen", async () => {
      await browser.open(`${server.url}game/?lang=en`);
      for (const selector of [".feature", ".stop.current"]) await use(browser, selector);
      await until("the level", async () => (await state(browser)).status === "playing");
      await play(browser, 12);
      await use(browser, ".card .primary");
      await until("the second level", async () => (await state(browser)).remaining === 42);
    });

    test("stones, ice and gravity, with no ring", async () => {
      await browser.open(`${server.url}game/?rows=4&cols=6&stones=2&ice=4&ring=false&gravity=down&seed=1`);
      await started(browser);
      await play(browser, 11);
      assert.equal((await state(browser)).status, "won");
    });

    test("an embedded board", async () => {
      await browser.open(`${server.url}course/embed.html`);
      const { remaining } = await started(browser);
      await until("the tiles to be painted", () => isPainted(browser));
      await play(browser, remaining / 2);
      assert.equal((await state(browser)).status, "won");
    });

    test("a board of the light embed", async () => {
      await browser.open(`${server.url}course/element.html`);
      const { remaining } = await started(browser);
      await until("the tiles to be painted", () => isPainted(browser));
      await play(browser, remaining / 2);
      assert.equal((await state(browser)).status, "won");
    });

    test("the single file", async () => {
      await browser.open(`${server.url}game/lianliankan.html?rows=4&cols=4&seed=file`);
      await started(browser);
      await until("the tiles to be painted", () => isPainted(browser));
      await play(browser, 1);
    });

    for (const [form, path] of [
      ["embed.js", "course/embed.html"],
      ["the single file", "game/lianliankan.html?rows=4&cols=4&lang=en"],
    ])
      test(`a race with the computer in ${form}`, async () => {
        await browser.open(server.url + path);
        await started(browser);
        for (const name of ["Pause", "Home", "Race"]) await press(browser, name);
        await use(browser, ".rung.next");
        await until("the race", async () => (await progress(browser)).length === 2);
        await until("the board to make room for the rival", () => isAtRest(browser));
        await play(browser, 1);
        await until("both to match", async () => (await progress(browser)).every((tiles) => tiles >= 2));
      });

    test("a result's picture, and then the same win in Arabic", async () => {
      await browser.open(`${server.url}game/?rows=2&cols=4&seed=share&lang=en`);
      await started(browser);
      await play(browser, 4);
      await press(browser, "Share");
      const find = (selector, property) =>
        browser.run(
          (selector, property) =>
            document.querySelector("lianliankan-game").shadowRoot.querySelector(selector)[property],
          selector,
          property,
        );
      await until("the picture", () => find(".result-picture img", "naturalWidth"));
      await browser.run(() => (document.querySelector("lianliankan-game").lang = "ar"));
      await until("Arabic", async () => /\p{Script=Arabic}/u.test(await find(".game", "textContent")));
      assert.equal(await find(".game", "dir"), "rtl");
      await until("it to be painted", () => isAtRest(browser));
      writeFileSync(join(SCREENSHOTS, `${name}-arabic.png`), await browser.screenshot());
    });

    test("the lab marks answers with its own module", async () => {
      await browser.open(`${server.url}game/?lang=en&lab=cases,seed:1,count:10,rows:5,cols:6`);
      const text = () =>
        browser.run(
          () =>
            document.querySelector("lianliankan-game").shadowRoot?.querySelector(".lab-panel")?.textContent,
        );
      await until("the cases", async () => (await text())?.includes("Case 1, from"));
      await until("the tiles to be painted", () => isPainted(browser));
      await browser.run(() => {
        const { shadowRoot } = document.querySelector("lianliankan-game");
        const field = shadowRoot.querySelector(".lab-side textarea");
        field.value = "0\n".repeat(10);
        field.dispatchEvent(new InputEvent("input", { inputType: "insertFromPaste" }));
      });
      await until("the mark", async () => (await text()).includes("3 of 10 answers are right"));
      writeFileSync(join(SCREENSHOTS, `${name}-lab.png`), await browser.screenshot());
    });

    test("a sample from the maker, played from its link", async () => {
      await browser.open(`${server.url}game/#maker`);
      await use(browser, ".samples button");
      // All 16 pairs on one board.
      await use(browser, ".editing > .panel:last-of-type select", "16");
      await use(browser, ".onward button");
      const link = await use(browser, ".link textarea");
      await browser.open("about:blank");
      await browser.open(`${link}&seed=engines`);
      await use(browser, ".flip-cards .start");
      assert.equal((await started(browser)).faces.flat().includes("冰淇淋"), true);
      await until("every text to be whole on its card", () =>
        browser.run(() => {
          const faces = [
            ...document.querySelector("lianliankan-game").shadowRoot.querySelectorAll(".card-face"),
          ];
          const isWhole = ({ firstElementChild: text, clientHeight }) =>
            text.offsetHeight > 0 &&
            text.offsetHeight <= clientHeight &&
            text.scrollWidth <= text.clientWidth;
          return faces.length === 32 && faces.every(isWhole);
        }),
      );
      writeFileSync(join(SCREENSHOTS, `${name}-pairs.png`), await browser.screenshot());
      await play(browser, 16);
      await use(browser, ".card.result");
    });

    test("a live race between a page and a frame in it", async (t) => {
      const site = await startLiveSite("aedes");
      t.after(site.close);
      await browser.open(`${site.url}#room&rows=4&cols=4&seed=live`);
      const link = await use(browser, ".invitation textarea");
      await browser.run(
        (src) => {
          const frame = document.body.appendChild(Object.assign(document.createElement("iframe"), { src }));
          frame.style.cssText = "position: fixed; right: 0; bottom: 0; width: 200px; height: 200px";
        },
        link.replace("#", "?guest#"),
      );
      await use(browser, ".lounge-foot [aria-disabled=false]");
      await use(browser, ".arena[data-phase=playing]");
      await play(browser, 2);
      const guestsBars = () =>
        browser.run(() =>
          Array.from(
            frames[0].document
              .querySelector("lianliankan-game")
              .shadowRoot.querySelectorAll("[role=progressbar]"),
            (bar) => bar.getAttribute("aria-valuenow"),
          ),
        );
      await until("the guest to see both matches", async () => String(await guestsBars()) === "0,4");
      writeFileSync(join(SCREENSHOTS, `${name}-live.png`), await browser.screenshot());
    });

    test("a formula on a study card, and then on its tile", async () => {
      await browser.open("about:blank");
      await browser.open(`${server.url}game/?lang=en#activity=${FRACTIONS}`);
      const isStacked = (selector) =>
        browser.run((selector) => {
          const fraction = document.querySelector("lianliankan-game").shadowRoot?.querySelector(selector);
          const [above, below] = [...(fraction?.children ?? [])].map((part) => part.getBoundingClientRect());
          return Boolean(above?.height > 8 && below.top > above.top + above.height / 2);
        }, selector);
      await until("the fraction on its card", () => isStacked(".flip-card mfrac"));
      await use(browser, ".flip-card");
      await use(browser, ".flip-face.back .reading");
      writeFileSync(join(SCREENSHOTS, `${name}-study.png`), await browser.screenshot());
      await use(browser, ".flip-cards .start");
      await until("the fraction on its tile", () => isStacked(".card-face mfrac"));
      writeFileSync(join(SCREENSHOTS, `${name}-formulas.png`), await browser.screenshot());
      await play(browser, 2);
      await use(browser, ".card.result");
    });

    test("the page starts with its host gone", async () => {
      const host = await startServer({ mounts });
      try {
        await browser.open(`${host.url}game/`);
        await until("the worker", () =>
          browser.run(() => navigator.serviceWorker.controller?.state === "activated"),
        );
      } finally {
        await host.close();
      }
      // Not a reload: Firefox's driver makes that a forced one, which goes past the worker.
      await browser.open(`${host.url}game/index.html`);
      await started(browser);
      await play(browser, 1);
    });
  });
}
