// What the tests of the maker share.
import { createRequire } from "node:module";
import { expect } from "@playwright/test";

const AXE = createRequire(import.meta.url).resolve("axe-core/axe.min.js");

export const box = (page) => page.getByLabel("Paste or type your list");
export const step = (page, name) => page.getByRole("navigation").getByRole("button", { name }).click();
export const open = (page, files) => page.getByLabel("Open a file").setInputFiles(files);
export const expectSides = (page, sides) =>
  expect
    .poll(() => page.locator(".side > input:first-child").evaluateAll((all) => all.map(({ value }) => value)))
    .toEqual(sides);

export async function expectAccessible(page) {
  await page.addScriptTag({ path: AXE });
  // A card that is still fading in has less contrast than it will have.
  for (const card of await page.locator(".card").all())
    await card.evaluate((card) => Promise.allSettled(card.getAnimations().map(({ finished }) => finished)));
  const { violations } = await page.evaluate(() => axe.run());
  expect(violations.map(({ id, nodes }) => [id, nodes[0].html])).toEqual([]);
}

/** A test would agree to leave an edit unstored. The library lists the drafts only once the open one is stored. */
export async function reloadOnceStored(game, page) {
  await game.press("Library");
  await expect(page.locator(".draft-list li").first()).toBeVisible();
  await game.reload();
}
