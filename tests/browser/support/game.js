// Drives a page as a player does, and reads back what it shows.
import { expect } from "@playwright/test";
import { test as base } from "./seeded.js";

export { expect };
export const PHONE = {
  viewport: { width: 390, height: 844 },
  deviceScaleFactor: 2,
  hasTouch: true,
  isMobile: true,
};

/** For a test that is not about motion: drawing frames is most of what a test costs. */
export const STILL = { contextOptions: { reducedMotion: "reduce" } };
/** A phone that is as cheap to draw. */
export const STILL_PHONE = { ...PHONE, ...STILL, deviceScaleFactor: 1 };

/** Matching the 3s leaves two pairs that block each other. */
export const CROSSED = "[[1,2,3],[2,1,3]]";

/** The buttons that a game in play keeps under Pause. */
const UNDER_PAUSE = ["Restart", "Redo", "New game", "Home", "Menu", "重来", "重做", "新游戏", "主页", "菜单"];

export class Game {
  constructor(page, element = page.locator("lianliankan-game").first()) {
    Object.assign(this, { page, element });
    this.notice = element.locator(".notice p");
    this.spoken = element.locator(".spoken");
    this.canvas = element.locator("canvas");
  }

  /** `address` is a URL, or the options for one. */
  async open(address = "") {
    await this.page.goto(typeof address === "string" ? address || "/" : `/?${new URLSearchParams(address)}`);
    await this.ready();
    return this;
  }

  /** A medium relaxed game of the player's own, as after a first visit. */
  async openRelaxed() {
    await this.open();
    const isHome = await this.element.locator(".home-screen").isVisible();
    await this.press(isHome ? /^(Relaxed|休闲)$/ : "New game", /^(Medium|中)$/);
    return this;
  }

  async ready() {
    await this.element.evaluate((element) =>
      customElements.whenDefined(element.localName).then(() => element.ready),
    );
    await this.loaded();
  }

  /** Waits for a screen that is on its way. */
  loaded() {
    return this.element.locator(".game[aria-busy=true]").waitFor({ state: "detached" });
  }

  async reload() {
    await this.page.reload();
    await this.ready();
  }

  state() {
    return this.element.evaluate((element) => element.state);
  }

  /** Calls an export on the element's game. */
  call(name, ...values) {
    return this.element.evaluate(
      (element, [name, values]) => Lianliankan.ready.then(() => Lianliankan[name](element.game, ...values)),
      [name, values],
    );
  }

  cell(row, col) {
    return this.element.locator("[role=row]").nth(row).locator("[role=gridcell]").nth(col);
  }

  async centre(row, col) {
    const { x, y, width, height } = await this.cell(row, col).boundingBox();
    return { x: x + width / 2, y: y + height / 2 };
  }

  /** A real tap on a touch screen, and a real click elsewhere. */
  async pick(row, col) {
    const { x, y } = await this.centre(row, col);
    this.hasTouch ??= await this.page.evaluate(() => navigator.maxTouchPoints > 0);
    await (this.hasTouch ? this.page.touchscreen.tap(x, y) : this.page.mouse.click(x, y));
  }

  async play([r1, c1, r2, c2]) {
    await this.pick(r1, c1);
    await this.pick(r2, c2);
  }

  async playAny(count = 1) {
    for (let n = 0; n < count; n++) await this.play((await this.call("moves"))[0]);
  }

  /** Wins through the exports, with no hints, for tests of what comes after. It may stop after some `matches`. */
  win(matches) {
    return this.element.evaluate(async ({ game }, matches) => {
      await Lianliankan.ready;
      for (const [r1, c1, r2, c2] of Lianliankan.solve(game).moves.slice(0, matches)) {
        Lianliankan.click(game, r1, c1);
        Lianliankan.click(game, r2, c2);
      }
    }, matches);
  }

  /** Picks a tile and puts it back, since a clock waits for the first tap. */
  async startClock() {
    const [[row, col]] = await this.call("moves");
    for (let tap = 0; tap < 2; tap++) await this.call("click", row, col);
  }

  button(name) {
    return this.element.getByRole("button", { name, exact: typeof name === "string" });
  }

  /** Presses each button in turn, going through Pause or the menu for one that is kept there. */
  async press(...names) {
    for (const name of names) {
      if (UNDER_PAUSE.includes(name)) await this.uncover(name);
      await this.button(name).last().click();
      await this.loaded();
    }
  }

  async uncover(name) {
    const corner = this.element.locator(".layer:not([inert]) .top > button").first();
    // A game that is over has the menu in Pause's place.
    if (!(await this.button(name).last().isVisible()) && (await corner.isVisible())) {
      if (!/^(Resume|继续)$/.test(await corner.getAttribute("aria-label"))) await corner.click();
      await this.loaded();
    }
  }

  async choose(group, choice) {
    await this.element
      .getByRole("group", { name: group, exact: true })
      .getByRole("radio", { name: choice })
      .check();
  }

  async set(group, choice) {
    await this.press("Menu", "Settings");
    await this.choose(group, choice);
    await this.page.keyboard.press("Escape");
  }

  /** Waits until the canvas has stopped asking for frames. */
  settle() {
    return this.page.evaluate(async () => {
      do {
        await new Promise((resolve) => setTimeout(resolve, 30));
      } while (window.framesPending > 0);
    });
  }

  async picture() {
    await this.settle();
    return this.canvas.evaluate((canvas) => canvas.toDataURL());
  }

  /** The same picture, but for the faint differences in how a clipped curve is smoothed. */
  async expectPicture(picture) {
    await this.settle();
    const largestDifference = await this.canvas.evaluate(async (canvas, src) => {
      const image = Object.assign(new Image(), { src });
      await image.decode();
      const [shown, expected] = [canvas, image].map((source) => {
        const pen = new OffscreenCanvas(canvas.width, canvas.height).getContext("2d");
        pen.fillRect(0, 0, canvas.width, canvas.height);
        pen.drawImage(source, 0, 0);
        return pen.getImageData(0, 0, canvas.width, canvas.height).data;
      });
      return shown.reduce((largest, value, n) => Math.max(largest, Math.abs(value - expected[n])), 0);
    }, picture);
    expect(largestDifference).toBeLessThan(24);
  }

  /** Whether a tile is drawn in each cell: `null` where the cell is scrolled out of sight. */
  async drawnTiles() {
    await this.settle();
    return this.element.evaluate(({ shadowRoot }) => {
      const canvas = shadowRoot.querySelector("canvas");
      const frame = canvas.getBoundingClientRect();
      const ratio = canvas.width / frame.width;
      const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
      return [...shadowRoot.querySelectorAll("[role=row]")].map((row) =>
        [...row.children].map((cell) => {
          const { left, top, width, height } = cell.getBoundingClientRect();
          // Off the middle, where paths run.
          const [x, y] = [left - frame.left + width * 0.2, top - frame.top + height * 0.2].map((at) =>
            Math.round(at * ratio),
          );
          if (x < 0 || y < 0 || x >= canvas.width || y >= canvas.height) return null;
          return data[(y * canvas.width + x) * 4 + 3] === 255;
        }),
      );
    });
  }

  async expectDrawnAsState() {
    const drawn = await this.drawnTiles();
    const { board, stones } = await this.state();
    for (const [row, col] of stones) board[row][col] = 1;
    expect(drawn).toEqual(
      board.map((row, r) => row.map((kind, c) => (drawn[r][c] === null ? null : kind > 0))),
    );
  }
}

function countFrames() {
  const [request, cancel] = [requestAnimationFrame, cancelAnimationFrame];
  const pending = new Set();
  Object.defineProperty(window, "framesPending", { get: () => pending.size });
  window.framesAsked = 0;
  window.requestAnimationFrame = (callback) => {
    window.framesAsked++;
    const id = request((time) => {
      pending.delete(id);
      callback(time);
    });
    pending.add(id);
    return id;
  };
  window.cancelAnimationFrame = (id) => {
    pending.delete(id);
    cancel(id);
  };
}

/** Any uncaught error in any page fails the test. */
export const test = base.extend({
  game: async ({ page, context }, use) => {
    const errors = [];
    context.on("weberror", (error) => errors.push(error.error().stack));
    await context.addInitScript(countFrames);
    await use(new Game(page));
    expect(errors).toEqual([]);
  },
});

/** Sends raw touches: `touch("touchStart", {x, y})`. */
export async function toucher(page) {
  const session = await page.context().newCDPSession(page);
  return (type, ...touchPoints) => session.send("Input.dispatchTouchEvent", { type, touchPoints });
}

export function setHidden(page, hidden) {
  return page.evaluate((value) => {
    Object.defineProperty(document, "hidden", { value, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
  }, hidden);
}

/** Puts the page's steady clock in the test's hands. Frames and timers go on. */
export async function holdTime(page) {
  await page.evaluate(() => {
    window.heldTime = Math.ceil(performance.now());
    performance.now = () => window.heldTime;
  });
  return (milliseconds) => page.evaluate((step) => (window.heldTime += step), milliseconds);
}
