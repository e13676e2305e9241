// Plays an activity of pairs with real clicks, as a pupil does.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect } from "@playwright/test";
import init, { hint, moves, new_game } from "../../../dist/lianliankan.js";
import { DIST } from "./server.js";

await init({ module_or_path: readFileSync(join(DIST, "lianliankan_bg.wasm")) });

export class Pupil {
  /** `scope` is a page, a frame locator, or the part of a page that holds one element. */
  constructor(scope) {
    this.element = scope.locator("lianliankan-game");
    this.cells = this.element.locator("[role=gridcell]");
    this.notice = this.element.locator(".notice p");
    this.start = this.element.locator(".flip-cards .start");
    this.result = this.element.locator(".card.result");
  }

  /** It goes past a study step. */
  async state() {
    await expect(this.cells.first().or(this.start)).toBeAttached();
    if (await this.start.isVisible()) await this.start.click();
    await expect(this.cells.first()).toBeAttached();
    return this.element.evaluate((element) => element.state);
  }

  async texts() {
    return (await this.state()).faces.flat().filter((text) => text !== null);
  }

  /** Clicks the tiles that bear these texts. */
  async pick(...texts) {
    const faces = (await this.state()).faces.flat();
    for (const text of texts) await this.cells.nth(faces.indexOf(text)).click({ force: true });
  }

  /** The texts of a pair that has no path yet. */
  async blockedPair() {
    const { board, faces } = await this.state();
    const free = moves(new_game({ board })).map(([row, col]) => board[row][col]);
    const kind = board.flat().find((kind) => kind > 0 && !free.includes(kind));
    return faces.flat().filter((_, at) => board.flat()[at] === kind);
  }

  /** Matches pairs of this board, and resolves to their texts. */
  async match(count = Number.POSITIVE_INFINITY) {
    const matched = [];
    let { board, faces, turns, remaining, cols } = await this.state();
    while (remaining > 0 && matched.length < count) {
      const { a, b } = hint(new_game({ board, turns }));
      for (const [row, col] of [a, b])
        await this.cells.nth(row * cols + col).click({ force: matched.length > 0 });
      matched.push([a, b].map(([row, col]) => faces[row][col]));
      remaining -= 2;
      if (remaining === 0) break;
      const next = await this.state();
      expect(next.remaining).toBe(remaining);
      ({ board, faces } = next);
    }
    return matched;
  }

  /** Clears this board, and waits for the next or for the result. */
  async clearRound() {
    const { round } = await this.state();
    const matched = await this.match();
    const hasMovedOn = async () => (await this.result.isVisible()) || (await this.state()).round !== round;
    await expect.poll(hasMovedOn, { intervals: [100] }).toBe(true);
    return matched;
  }

  /** Plays on without a slip, and resolves to the texts of each pair matched. */
  async finish() {
    const matched = [];
    while (!(await this.result.isVisible())) matched.push(...(await this.clearRound()));
    return matched;
  }
}
