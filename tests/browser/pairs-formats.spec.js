// What the first release with pairs stored opens whole.
import { readFileSync } from "node:fs";
import { expect, test } from "./support/game.js";

const kept = JSON.parse(readFileSync(new URL("../fixtures/formats/pairs-v1.json", import.meta.url), "utf8"));

test("a version 1 draft opens, with its codes, and so does a version 1 file", async ({ game, page }) => {
  await game.open();
  await page.evaluate(async (draft) => {
    const opening = indexedDB.open("lianliankan-maker");
    opening.onupgradeneeded = () => opening.result.createObjectStore("drafts").put(draft, draft.id);
    await new Promise((resolve) => opening.addEventListener("success", resolve));
  }, kept.draft);
  await game.press("Home", "Make an activity", /Results/);
  await expect(page.getByRole("row", { name: "李明" })).toContainText("4/6");

  await game.press("Library", "New activity");
  const file = { name: "unit.html", mimeType: "text/html", buffer: Buffer.from(kept.page) };
  await page.getByLabel("Open a file").setInputFiles(file);
  await expect(page.getByLabel("Time for each board")).toHaveValue("300");
  await game.press("Publish 6 pairs");
  const link = await page.getByLabel("The whole activity is inside it").inputValue();
  expect(decodeURIComponent(link)).toContain(kept.link);
});
