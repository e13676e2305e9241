// Runs the snippets of docs/embedding.md, as they are printed.
import { spawnSync } from "node:child_process";
import { copyFileSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { Pupil } from "../support/pupil.js";
import { DIST, ROOT } from "../support/server.js";
import { board, expect, packaged, play, run, snippets, started, test, unzip, win, write } from "./support.js";

const guide = snippets("docs/embedding.md");
const html = (body) => `<!doctype html><meta charset="utf-8"><title>Course</title><body>${body}`;

function coursePage(folder, body) {
  unzip("lianliankan-site.zip", join(folder, "lianliankan"));
  write(join(folder, "index.html"), html(body));
}

const winMessage = (page) =>
  page.waitForEvent("console", { timeout: 0, predicate: (line) => /^Won/.test(line.text()) });

function requireProgram(program) {
  test.skip(
    !process.env.CI && Boolean(spawnSync(program, ["--version"]).error),
    `${program} is not on the path`,
  );
}

test("both languages print the same snippets, and each has a test", () => {
  expect(snippets("docs/embedding.zh-CN.md")).toEqual(guide);
  for (const readme of ["README.md", "README.zh-CN.md"])
    expect(readFileSync(join(ROOT, readme), "utf8")).toContain(guide.page.split("\n")[0]);
  const tests = ["guide", "scorm"]
    .map((name) => readFileSync(new URL(`${name}.spec.js`, import.meta.url)))
    .join();
  for (const name of Object.keys(guide)) expect(tests).toMatch(new RegExp(`guide\\.${name || "unnamed"}\\b`));
});

test("a plain page plays, and hears of the win", async ({ page, folder, serve }) => {
  coursePage(folder, `${guide.page}<script>${guide.events}</script>`);
  await page.goto(await serve(folder));
  const message = winMessage(page);
  await win(page);
  expect((await message).text()).toMatch(/^Won [1-9]\d* false$/);
});

test("the one script plays in a page on a disk", async ({ page, folder }) => {
  write(join(folder, "lianliankan/embed.js"), readFileSync(join(DIST, "embed.js")));
  write(join(folder, "index.html"), html(guide.classic));
  await page.goto(String(pathToFileURL(join(folder, "index.html"))));
  expect((await play(page, 1)).remaining).toBe(22);
});

test("a page's own pairs are played, and it hears what was missed", async ({ page, folder, serve }) => {
  coursePage(folder, guide.pairs);
  await page.goto(await serve(folder));
  const message = page.waitForEvent("console", (line) => /^Missed/.test(line.text()));
  await new Pupil(page).finish();
  expect((await message).text()).toBe("Missed 0");
});

test("the lab opens on the teacher's board", async ({ page, folder, serve }) => {
  coursePage(folder, guide.lab);
  await page.goto(await serve(folder));
  expect((await started(page)).board).toEqual([
    [1, 2, 3],
    [2, 0, 0],
    [3, 0, 1],
  ]);
  await expect(board(page).locator(".lab-panel")).toContainText(/\p{Script=Han}/u);
});

test.describe("under the policy", () => {
  test.use({ serviceWorkers: "allow" });
  for (const [name, path] of [
    ["a board", ""],
    ["the full game", "lianliankan/?rows=4&cols=4&kinds=4"],
  ]) {
    test(`${name} is styled, plays and opens the lab`, async ({ page, folder, serve }) => {
      coursePage(folder, guide.page);
      const [header, policy] = guide.policy.trim().split(": ");
      await page.addInitScript(() => {
        window.violations = [];
        addEventListener("securitypolicyviolation", (event) =>
          window.violations.push(event.violatedDirective),
        );
      });
      await page.goto((await serve(folder, { headers: { [header]: policy } })) + path);
      await win(page);
      await expect(board(page)).toHaveCSS("position", "relative");
      await board(page).evaluate((game) => game.setAttribute("lab", ""));
      await expect(board(page).locator(".lab-panel")).toBeVisible();
      expect(await page.evaluate(() => window.violations)).toEqual([]);

      await page.addScriptTag({ content: "window.ran = true" }).catch(() => {});
      await expect.poll(() => page.evaluate(() => window.violations)).toEqual(["script-src-elem"]);
    });
  }
});

test("an iframe from another origin asks for its height and posts the win", async ({
  page,
  folder,
  serve,
}) => {
  unzip("lianliankan-site.zip", join(folder, "host/lianliankan"));
  const iframe = guide.iframe.replace("https://example.edu/", await serve(join(folder, "host")));
  const canvasLms = `onmessage = ({ data }) => data.subject === "lti.frameResize" && (window.asked = data.height);`;
  write(join(folder, "course/index.html"), html(`<script>${canvasLms}${guide.messages}</script>${iframe}`));
  await page.goto(await serve(join(folder, "course")));
  const message = winMessage(page);
  expect(await started(page.frameLocator("iframe"))).toMatchObject({ rows: 4, cols: 6 });
  await win(page.frameLocator("iframe"));
  expect((await message).text()).toMatch(/^Won [1-9]\d* false$/);
  expect(await page.evaluate(() => window.asked)).toBeGreaterThan(400);
});

test("the single file plays in a sandbox", async ({ page, folder, serve }) => {
  copyFileSync(packaged("lianliankan.html"), join(folder, "lianliankan.html"));
  write(join(folder, "index.html"), html(guide.sandbox));
  await page.goto(await serve(folder));
  expect(await started(page.frameLocator("iframe"))).toMatchObject({ rows: 4, cols: 6 });
  await win(page.frameLocator("iframe"));
});

/** Both generators turn the page on some keys, which must not happen while the game is using them. */
async function playInBook(page, url) {
  await page.goto(url);
  await started(page);
  await board(page).getByRole("gridcell").first().focus();
  for (const key of ["ArrowRight", "p", "p"]) await page.keyboard.press(key);
  await win(page);
  expect(page.url()).toBe(url);
}

test("MkDocs", async ({ page, folder, serve }) => {
  requireProgram("mkdocs");
  unzip("lianliankan-site.zip", join(folder, "docs/lianliankan"));
  // The default theme would otherwise fetch its highlighter from another host.
  write(
    join(folder, "mkdocs.yml"),
    `site_name: Course\ntheme: {name: mkdocs, highlightjs: false}\n${guide.mkdocs}`,
  );
  write(join(folder, "docs/index.md"), "# Course\n");
  write(join(folder, "docs/week-3.md"), `# Week 3\n\n${guide.markdown}`);
  run(folder, "mkdocs", "build", "--quiet");
  await playInBook(page, `${await serve(join(folder, "site"))}week-3/`);
});

test("mdBook", async ({ page, folder, serve }) => {
  requireProgram("mdbook");
  unzip("lianliankan-site.zip", join(folder, "src/lianliankan"));
  write(join(folder, "src/SUMMARY.md"), "- [Week 3](week-3.md)\n- [Week 4](week-4.md)\n");
  write(join(folder, "src/week-3.md"), `# Week 3\n\n${guide.mdbook}`);
  run(folder, "mdbook", "build");
  await playInBook(page, `${await serve(join(folder, "book"))}week-3.html`);
});
