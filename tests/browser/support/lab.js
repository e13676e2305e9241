// Drives the lab.
import { readFile } from "node:fs/promises";
import { test as base, expect, Game } from "./game.js";

/** The tiles at [2, 1] and [0, 3] join by two turns. */
export const OPEN_BOARD = "1 2 0 3 4 0\n0 0 0 5 0 2\n6 3 0 0 0 1\n0 5 0 4 0 6";

export class Lab extends Game {
  story = this.element.locator(".lab-story");
  litLine = this.element.locator(".lab-code [aria-current]");
  slider = this.element.getByRole("slider");
  side = this.element.getByRole("tabpanel");
  desk = this.element.locator(".lab-desk");
  canvas = this.element.locator(".board canvas");

  async open(options = {}) {
    await super.open({ board: OPEN_BOARD, lab: "1", ...options });
    await expect(this.side).toBeVisible();
  }

  tab(name) {
    return this.element.getByRole("tab", { name, exact: true }).click();
  }

  /** The lab's board, as its export gives it. The Board tab must be open. */
  async exported() {
    const text = await this.side.locator(".lab-export textarea").inputValue();
    return text
      .match(/.*[\d*].*/g)
      .map((row) => row.match(/[\d*]+/g).map((sign) => (sign === "*" ? -1 : Number(sign))));
  }

  async openFile(buffer, button = "Open a file", name = "file.txt") {
    const [chooser] = await Promise.all([this.page.waitForEvent("filechooser"), this.press(button)]);
    await chooser.setFiles({ name, mimeType: "text/plain", buffer });
  }

  async download(name) {
    const [file] = await Promise.all([this.page.waitForEvent("download"), this.press(name)]);
    return readFile(await file.path(), "utf8");
  }
}

export const test = base.extend({ lab: ({ game }, use) => use(new Lab(game.page)) });
export { expect };
