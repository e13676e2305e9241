// Painting while two players on one screen both play as fast as an expert.
import { Game, PHONE, toucher } from "../../tests/browser/support/game.js";
import { expectPhase, moveOn } from "../../tests/browser/support/two-players.js";
import { compared } from "./compare.js";

const SCREENS = [
  { name: "390x844, ratio 3", device: { ...PHONE, deviceScaleFactor: 3 }, board: "8 × 10", pairs: 40 },
  {
    name: "1920x1080, ratio 1",
    device: { viewport: { width: 1920, height: 1080 }, hasTouch: true },
    board: "10 × 12",
    pairs: 60,
  },
];

/** Runs in the page. Each board asks for frames by itself, so their times are added up, with the drawing flushed. */
function timeFrames() {
  window.frameTimes = new Map();
  const request = requestAnimationFrame;
  const { drawImage } = CanvasRenderingContext2D.prototype;
  let screen;
  CanvasRenderingContext2D.prototype.drawImage = function (...values) {
    if (this.canvas.isConnected) screen = this;
    drawImage.apply(this, values);
  };
  window.requestAnimationFrame = (callback) =>
    request((now) => {
      const start = performance.now();
      screen = undefined;
      callback(now);
      if (!screen) return;
      screen.getImageData(0, 0, 1, 1);
      window.frameTimes.set(now, (window.frameTimes.get(now) ?? 0) + performance.now() - start);
    });
}

async function playRound({ browser, url }, { device, board, pairs }) {
  const context = await browser.newContext({ ...device, serviceWorkers: "block" });
  await context.addInitScript(timeFrames);
  const page = await context.newPage();
  const game = await new Game(page).open(`${url}#duel`);
  await page.evaluate(() => Lianliankan.ready);
  await game.choose("Board", board);
  await game.press("Start");
  await expectPhase(game, "playing");
  await page.evaluate(() => window.frameTimes.clear());
  const touch = await toucher(page);
  for (let made = 0; made < pairs; made++) {
    const moves = [await moveOn(game, 0), await moveOn(game, 1)];
    for (const tile of [0, 1]) {
      await touch("touchStart", ...moves.map((move, id) => ({ x: move[tile].x, y: move[tile].y, id })));
      await touch("touchEnd");
    }
    // Reading the boards must not compete with their painting.
    await page.waitForTimeout(700);
  }
  await expectPhase(game, "over");
  await page.waitForTimeout(1000);
  const times = await page.evaluate(() => [...window.frameTimes.values()]);
  await context.close();
  return times.sort((a, b) => a - b);
}

async function timeRounds(site) {
  const rows = {};
  for (const screen of SCREENS) {
    const times = await playRound(site, screen);
    const what = `Painting a two-player round on ${screen.board}, 95th percentile, at ${screen.name}`;
    rows[what] = times[Math.floor((times.length - 1) * 0.95)];
  }
  return rows;
}

export const twoPlayers = compared(timeRounds, { ms: 8 }, 1);
