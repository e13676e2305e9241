// The page, in Chromium.
import { Game, PHONE } from "../../tests/browser/support/game.js";
import { compared, percentile } from "./compare.js";

export { classroom } from "./classroom.js";
export { twoPlayers } from "./two-players.js";

/** Runs in the page: times each frame with its drawing flushed, and notes late responses and long tasks. */
function instrument() {
  const log = { frames: [], tasks: [], taps: 0, late: 0 };
  window.log = log;
  const request = requestAnimationFrame;
  const { drawImage } = CanvasRenderingContext2D.prototype;
  let screen;
  let copies = 0;
  let lastFrame;
  CanvasRenderingContext2D.prototype.drawImage = function (...values) {
    if (this.canvas.isConnected) {
      screen = this;
      copies++;
    }
    drawImage.apply(this, values);
  };
  window.requestAnimationFrame = (callback) =>
    request((now) => {
      const start = performance.now();
      callback(now);
      if (log.flushes) screen?.getImageData(0, 0, 1, 1);
      // Each board asks for its own callback, and those of one frame add up.
      log.frames.push((now === lastFrame ? (log.frames.pop() ?? 0) : 0) + performance.now() - start);
      lastFrame = now;
    });
  addEventListener("pointerup", (event) => {
    if (!event.composedPath()[0].matches("[role=gridcell]")) return;
    const before = copies;
    log.taps++;
    // Asked for after the game's own request, so it runs last in the same frame.
    request(() => {
      if (copies === before) log.late++;
    });
  });
  new PerformanceObserver((list) =>
    log.tasks.push(...list.getEntries().map((task) => task.duration)),
  ).observe({ type: "longtask" });
}

async function openPhone({ browser }) {
  const context = await browser.newContext({ ...PHONE, deviceScaleFactor: 3, serviceWorkers: "block" });
  await context.addInitScript(instrument);
  return context.newPage();
}

async function openExpert(site, gravity) {
  const page = await openPhone(site);
  const game = await new Game(page).open(
    `${site.url}?rows=18&cols=10&kinds=42&seed=bench&gravity=${gravity}`,
  );
  await page.evaluate(() => Lianliankan.ready);
  await page.waitForTimeout(1000);
  return game;
}

/**
 * Asks for a hint before each move and ignores every fifth, which sets the solver to work. It uses no
 * locators while it plays, since their scripts would be counted as the page's tasks.
 */
async function playWhole(game) {
  const { page } = game;
  const [button, first] = [await game.button("Hint").boundingBox(), await game.cell(0, 0).boundingBox()];
  const element = await game.element.elementHandle();
  const tap = ({ x, y, width, height }, row = 0, col = 0) =>
    page.touchscreen.tap(x + (col + 0.5) * width, y + (row + 0.5) * height);
  await page.evaluate(() => Object.assign(window.log, { frames: [], tasks: [] }));
  for (let turn = 0; (await element.evaluate(({ state }) => state.remaining)) > 0; turn++) {
    await tap(button);
    const [r1, c1, r2, c2] = await element.evaluate(
      async ({ shadowRoot, game }, strays) => {
        const spoken = shadowRoot.querySelector(".spoken");
        while (!spoken.textContent.startsWith("Hint:"))
          await new Promise((resolve) => setTimeout(resolve, 50));
        return strays
          ? Lianliankan.moves(game).at(-1)
          : spoken.textContent.match(/\d+/g).map((number) => number - 1);
      },
      turn % 5 === 4,
    );
    await tap(first, r1, c1);
    await page.evaluate(() => (window.log.beforeLastMatch = window.log.frames.length));
    await tap(first, r2, c2);
    await page.waitForTimeout(400);
  }
  await page.waitForTimeout(3000);
  return page.evaluate(() => window.log);
}

async function millisecondsIn(session, metric) {
  const { metrics } = await session.send("Performance.getMetrics");
  return 1000 * metrics.find(({ name }) => name === metric).value;
}

async function throttle(page) {
  const session = await page.context().newCDPSession(page);
  await session.send("Emulation.setCPUThrottlingRate", { rate: 4 });
}

const describe = (tasks, seconds) =>
  `${tasks.length} in ${seconds.toFixed(0)} s` +
  (tasks.length > 0 ? `, the longest ${Math.max(...tasks).toFixed(0)} ms` : "");

/** The long tasks that the machine causes by itself: an empty page is tapped, and asks for every frame. */
async function emptyPageTasks(site, seconds) {
  const page = await openPhone(site);
  await page.goto("data:text/html,");
  await throttle(page);
  await page.evaluate(() => {
    const frame = () => requestAnimationFrame(frame);
    frame();
    window.log.tasks = [];
  });
  for (const end = Date.now() + seconds * 1000; Date.now() < end; await page.waitForTimeout(200))
    await page.touchscreen.tap(100, 100);
  const { tasks } = await page.evaluate(() => window.log);
  await page.context().close();
  return describe(tasks, seconds);
}

export async function responsiveness(site) {
  const game = await openExpert(site, "down");
  await throttle(game.page);
  const start = Date.now();
  const { taps, late, tasks } = await playWhole(game);
  const inGame = describe(tasks, (Date.now() - start) / 1000);
  await game.page.context().close();
  return [
    [
      "Taps painted in the next frame, 4x CPU throttle",
      `${taps - late} of ${taps}`,
      "all",
      taps > 0 && late === 0,
    ],
    [
      "Tasks over 50 ms in a whole `expert` game with hints, 4x CPU throttle",
      `${inGame}; on an empty page, ${await emptyPageTasks(site, 20)}`,
      "none",
      tasks.length === 0,
    ],
  ];
}

/** The throttle spins on a core of its own, so on a small machine it also measures waiting for one. */
export async function taskWork(site) {
  const game = await openExpert(site, "down");
  const categories = ["devtools.timeline", "disabled-by-default-devtools.timeline"];
  await site.browser.startTracing(game.page, { categories });
  await playWhole(game);
  const { traceEvents } = JSON.parse(await site.browser.stopTracing());
  await game.page.context().close();
  const start = traceEvents.find(({ args }) => args?.data?.type === "pointerdown");
  const isTask = ({ name, pid, tid, ts }) =>
    name === "RunTask" && pid === start.pid && tid === start.tid && ts >= start.ts;
  const times = traceEvents.filter(isTask).map(({ tdur = 0 }) => tdur / 1000);
  const over = times.filter((time) => time > 12.5).length;
  const measured = `${over} of ${times.length}; the longest ${percentile(times, 1).toFixed(0)} ms`;
  return [
    ["Tasks over 12.5 ms of processor time in the same game, unthrottled", measured, "none", over === 0],
  ];
}

/** Ten matches, each left to come to rest. */
async function timeMatches(site) {
  const game = await openExpert(site, "down");
  const { page } = game;
  const moves = (await game.call("solve")).moves.slice(0, 10);
  const { x, y, width, height } = await game.cell(0, 0).boundingBox();
  const tap = (row, col) => page.touchscreen.tap(x + (col + 0.5) * width, y + (row + 0.5) * height);
  const session = await page.context().newCDPSession(page);
  await session.send("Performance.enable", { timeDomain: "threadTicks" });
  const before = await millisecondsIn(session, "TaskDuration");
  for (const [r1, c1, r2, c2] of moves) {
    await tap(r1, c1);
    await page.waitForTimeout(300);
    await tap(r2, c2);
    await page.waitForTimeout(1500);
  }
  const spent = (await millisecondsIn(session, "TaskDuration")) - before;
  const { remaining } = await game.state();
  await page.context().close();
  if (remaining !== 180 - 2 * moves.length) throw new Error("The taps did not make the matches.");
  return { "Main-thread time for one match, with its animation": spent / moves.length };
}

export const match = compared(timeMatches, { ratio: 0.5 }, 3);

async function timePainting(site) {
  const game = await openExpert(site, "inward");
  const { page } = game;
  await page.evaluate(() => (window.log.flushes = true));
  const { frames, beforeLastMatch } = await playWhole(game);
  await game.call("restart");
  await page.waitForTimeout(1000);
  await page.evaluate(() => window.log.frames.splice(0));
  for (let n = 0; n < 4; n++) {
    await game.press("Shuffle");
    await page.waitForTimeout(800);
  }
  const shuffles = await page.evaluate(() => window.log.frames.splice(0));
  await page.context().close();
  const row = (what, times) => [
    `Painting ${what}, 95th percentile, at 390x844 and ratio 3`,
    percentile(times, 0.95),
  ];
  return Object.fromEntries([
    row("a win", frames.slice(beforeLastMatch)),
    row("a whole `expert` game", frames),
    row("a shuffle of all 180 tiles", shuffles),
  ]);
}

export const paint = compared(timePainting, { ms: 8 }, 1);

/** A running clock changes its text once a second. In a pause, nothing at all may run. */
export async function idle(site) {
  const game = await openExpert(site, "down");
  const { page } = game;
  const session = await page.context().newCDPSession(page);
  await session.send("Performance.enable", { timeDomain: "threadTicks" });
  const scriptMs = () => millisecondsIn(session, "ScriptDuration");
  const watch = async () => {
    await page.waitForTimeout(2000);
    await page.evaluate(() => window.log.frames.splice(0));
    const before = await scriptMs();
    await page.waitForTimeout(3000);
    return { ms: (await scriptMs()) - before, frames: await page.evaluate(() => window.log.frames.length) };
  };
  await game.playAny();
  const playing = await watch();
  await game.call("pause");
  const paused = await watch();
  await page.context().close();
  const shown = ({ frames, ms }) => `${frames} frames, ${ms.toFixed(1)} ms of script`;
  return [
    ["Three idle seconds, with the clock running", shown(playing), "no frame", playing.frames === 0],
    ["Three idle seconds, in a pause", shown(paused), "nothing", paused.frames === 0 && paused.ms === 0],
  ];
}
