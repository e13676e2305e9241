// Whether the page's memory stays flat, in Chromium.
import { Game, PHONE } from "../../tests/browser/support/game.js";

/** Runs in the page. */
function gatherMemories() {
  window.memories = [];
  const { instantiate } = WebAssembly;
  WebAssembly.instantiate = async (...values) => {
    const result = await instantiate(...values);
    window.memories.push((result.instance ?? result).exports.memory);
    return result;
  };
}

/** Does some work three times, the first to warm up, and compares what is held after the other two. */
async function growth({ browser, url }, what, work) {
  const context = await browser.newContext({ ...PHONE, reducedMotion: "reduce", serviceWorkers: "block" });
  await context.addInitScript(gatherMemories);
  const page = await context.newPage();
  const game = await new Game(page).open(`${url}?preset=small`);
  const session = await context.newCDPSession(page);
  const held = async () => {
    await work(game);
    await page.waitForTimeout(500);
    for (let n = 0; n < 3; n++) await session.send("HeapProfiler.collectGarbage");
    const { nodes, jsEventListeners } = await session.send("Memory.getDOMCounters");
    const { usedSize } = await session.send("Runtime.getHeapUsage");
    const module = await page.evaluate(() =>
      window.memories.reduce((sum, { buffer }) => sum + buffer.byteLength, 0),
    );
    return {
      "DOM nodes": nodes,
      listeners: jsEventListeners,
      "module KB": module / 1024,
      "heap KB": Math.round(usedSize / 1024),
    };
  };
  await work(game);
  const [before, after] = [await held(), await held()];
  await context.close();
  const measured = Object.keys(before).map((name) => `${name} ${before[name]} to ${after[name]}`);
  // The heap also holds the engine's compiled code, which keeps warming up.
  const isFlat = Object.keys(before).every(
    (name) => after[name] <= before[name] * (name === "heap KB" ? 1.05 : 1),
  );
  return [[`Memory over ${what}`, measured.join(", "), "flat", isFlat]];
}

export const elements = (site) =>
  growth(site, "200 more additions and removals of the element", ({ page }) =>
    page.evaluate(async () => {
      await Lianliankan.ready;
      for (let n = 0; n < 200; n++) {
        const element = document.body.appendChild(document.createElement("lianliankan-game"));
        await element.ready;
        Lianliankan.shuffle(element.game);
        await new Promise(requestAnimationFrame);
        element.remove();
      }
    }),
  );

/** Each place that lists screens: the button that leads there, and its buttons that open a screen. */
const HUBS = [
  ["Menu", ".menu-items button:not(.autoplay)"],
  ["Home", ".home-screen :is(.featured, .modes, .extras, .for-class) button"],
];

export const screens = (site) =>
  growth(site, "5 more visits to every screen of the menu and the home screen", ({ element }) =>
    // No locators, since Playwright would keep the elements that they find.
    element.evaluate(async ({ shadowRoot }, hubs) => {
      const all = (selector) => [...shadowRoot.querySelectorAll(selector)];
      const settle = async () => {
        do await new Promise((resolve) => setTimeout(resolve, 50));
        while (all(".game[aria-busy=true]").length > 0);
      };
      const press = (button) => {
        button.click();
        return settle();
      };
      const named = (name) =>
        all("button").find((button) => (button.ariaLabel ?? button.textContent) === name);
      for (let visit = 0; visit < 5; visit++) {
        for (const [hub, doors] of hubs) {
          for (let door = 0, count = 1; door < count; door++) {
            if (!named(hub)) await press(named("Pause"));
            await press(named(hub));
            count = all(doors).length;
            await press(all(doors)[door]);
            while (all(".layer[inert], .screen, .in-lab").length > 0) {
              history.back();
              await new Promise((resolve) => addEventListener("popstate", resolve, { once: true }));
              await settle();
            }
          }
        }
      }
    }, HUBS),
  );
