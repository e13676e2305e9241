// Printing: each sheet is turned into a PDF, whose pages are counted.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { DEFAULTS, pack } from "../../www/src/modes/pairs/activity.js";
import { expect, test } from "./support/game.js";
import { ROOT } from "./support/server.js";

/** A link to this computer gets no QR code, so the site is given another name. */
const SCHOOL = "https://school.example";
const picture = `data:image/png;base64,${readFileSync(join(ROOT, "www/public/icon-512.png"), "base64")}`;
const many = (count, pair) => Array.from({ length: count }, (_, n) => pair(n + 1));

async function openPrint(game, page, pairs) {
  await game.open();
  const site = new URL(page.url()).origin;
  await page.route(`${SCHOOL}/**`, async (route) =>
    route.fulfill({ response: await route.fetch({ url: route.request().url().replace(SCHOOL, site) }) }),
  );
  await page.goto(`${SCHOOL}/#maker`);
  const link = `${SCHOOL}/#activity=${pack({ ...DEFAULTS, title: "Unit <b>3</b>", pairs })}`;
  await page.getByLabel("Paste or type your list").fill(link);
  await game.press(`Publish ${pairs.length} pairs`, "Print…");
}

/** What is printed of each page, once it is known to fit both sizes of paper with nothing cut. */
async function printed(page, kind) {
  await page.getByRole("radio", { name: kind }).check();
  const pages = page.locator(".lianliankan-paper .leaf:not(.unprinted) .page");
  await expect(pages.first()).toHaveClass(new RegExp(kind.split(" ").pop(), "i"));
  await page.emulateMedia({ media: "print" });
  const found = await pages.evaluateAll((pages) =>
    pages.map((page) => {
      const texts = (selector) => [...page.querySelectorAll(selector)].map((part) => part.textContent);
      const overflows = (part) =>
        part.scrollWidth > part.clientWidth || part.scrollHeight > part.clientHeight;
      const cut = [page, ...page.querySelectorAll(".card, .line")].filter(overflows).length;
      const wide = [...page.querySelectorAll(".cell")].filter(
        (cell) => cell.scrollWidth > cell.clientWidth,
      ).length;
      const hasCode = Boolean(page.querySelector("figure"));
      return { cut: cut + wide, hasCode, title: texts("h3")[0], cells: texts(".cell"), boxes: texts(".box") };
    }),
  );
  for (const format of ["A4", "Letter"]) {
    const pdf = (await page.pdf({ format })).toString("latin1");
    expect(pdf.match(/\/Type \/Page\b/g).length, `${kind} on ${format}`).toBe(found.length);
  }
  await page.emulateMedia({ media: null });
  expect(found.map(({ cut, title }) => [cut, title])).toEqual(found.map(() => [0, "Unit <b>3</b>"]));
  return found;
}

test("60 pairs print as a worksheet whose key is right, and as cards", async ({ game, page }) => {
  const pairs = many(60, (n) => [`word ${n}`, `词语${n}`]);
  await openPrint(game, page, pairs);
  const [sheets, keys, cards] = [
    await printed(page, "Worksheet"),
    await printed(page, "Answer key"),
    await printed(page, "Cards"),
  ];
  expect([sheets, keys, cards].map((pages) => [pages.length, pages[0].hasCode])).toEqual([
    [3, true],
    [3, false],
    [5, true],
  ]);
  const answered = sheets.flatMap(({ cells }, at) =>
    keys[at].boxes.map((letter, line) => [cells[2 * line], cells[2 * (letter.charCodeAt(0) - 65) + 1]]),
  );
  expect(answered.sort()).toEqual([...pairs].sort());
  expect(cards.flatMap(({ cells }) => cells)).toEqual(pairs.flat());

  await page.getByRole("radio", { name: "Worksheet" }).check();
  await page.getByLabel("Version").selectOption("2");
  await expect(page.locator(".lianliankan-paper footer").first()).toHaveText("Version 2 · Page 1 of 3");
  expect(await page.locator(".lianliankan-paper .worksheet .cell").allTextContents()).not.toEqual(
    sheets.flatMap(({ cells }) => cells),
  );
  await page.getByRole("button", { name: "Print", exact: true }).press("Escape");
  await expect(page.locator(".lianliankan-paper")).toHaveCount(0);
  await expect(page.getByRole("button", { name: "Print…" })).toBeFocused();
});

test("long texts, pictures and formulas are never cut, and what is heard is only in the key", async ({
  game,
  page,
}) => {
  const pairs = [
    ...many(6, (n) => [`term ${n}`, `${n} ${"a long definition ".repeat(10)}`]),
    [{ image: picture, text: "secret" }, "图"],
    ["W".repeat(200), "字".repeat(200)],
    [
      { text: "sum", tex: `\\frac{${many(14, (n) => `x^{${n}}`).join("+")}}{2}` },
      { text: "和", reading: "hé" },
    ],
    [{ text: "whisper", listen: true }, "耳语"],
  ];
  await openPrint(game, page, pairs);
  const address = page.getByLabel("too large for a QR code");
  const sheets = await printed(page, "Worksheet");
  expect([sheets[0].hasCode, /whisper|secret/.test(JSON.stringify(sheets))]).toEqual([false, false]);
  expect((await printed(page, "Answer key")).flatMap(({ cells }) => cells)).toContain("whisper");
  await expect(page.locator(".lianliankan-paper .key :is(math, img, .reading)")).toHaveCount(3);
  await address.fill("not an address");
  await expect(page.getByText("not a web address")).toBeVisible();
  await address.fill("school.example/unit3.html");
  const cards = await printed(page, "Cards");
  expect([cards[0].hasCode, cards.flatMap(({ cells }) => cells).length]).toEqual([true, 2 * pairs.length]);
});

test("a board in play prints in its own shape, with no scenery or buttons", async ({ game, page }) => {
  await game.open();
  await page.emulateMedia({ media: "print" });
  await expect(page.locator(".board canvas")).toBeVisible();
  await expect(page.locator(".board canvas")).toHaveCSS("object-fit", "contain");
  for (const part of [".backdrop", ".tools"]) await expect(page.locator(part).first()).toBeHidden();
});
