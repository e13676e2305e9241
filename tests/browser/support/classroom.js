// A live class, as its teacher and its pupils work it.
import { readFileSync } from "node:fs";
import { expect } from "@playwright/test";
import { box, step } from "./maker.js";

export class Teacher {
  constructor(page) {
    this.page = page;
    this.stage = page.locator(".class-stage");
    this.roster = page.getByRole("dialog", { name: "Pupils" });
  }

  async press(...names) {
    for (const name of names) await this.page.getByRole("button", { name, exact: true }).last().click();
  }

  async makeList(url, pairs) {
    await this.page.goto(`${url}#maker`);
    await box(this.page).fill(pairs.map((pair) => pair.join("\t")).join("\n"));
    await expect(this.page.locator(".remarks .good")).toContainText(`${pairs.length} pairs`);
  }

  /** From the maker. Resolves to the room's code, as it is on the projector. */
  async playLive() {
    await step(this.page, "Publish");
    await this.press("Play live");
    const code = await this.page.locator(".class-code").textContent();
    await expect(this.page.locator(".class-projector .room-banner")).toBeEmpty();
    return code;
  }

  async showNames() {
    await this.page.getByRole("button", { name: /^Pupils/ }).click();
    await this.roster.getByLabel("Show real names and scores").check();
  }

  /** From the maker's results: the rows of the CSV, less its head. No cell may hold a comma or a quote. */
  async csv() {
    const [download] = await Promise.all([this.page.waitForEvent("download"), this.press("Download CSV")]);
    const lines = readFileSync(await download.path(), "utf8")
      .trim()
      .split(/\r?\n/);
    return lines.slice(1).map((line) => line.replaceAll('"', "").split(","));
  }
}

/** From the form that an invitation opens. Resolves to the nickname that they are given. */
export async function join(page, name) {
  await page.getByLabel("Your name").fill(name);
  await page.getByRole("button", { name: "Join" }).click();
  return page.locator(".class-card .avatar + h2, .class-pupil header b").textContent();
}
