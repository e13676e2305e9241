// The site zip, the single file and the npm tarball, each outside the checkout.
import { isAscii } from "node:buffer";
import { copyFileSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { readFolder } from "../../../www/build/folders.js";
import { DIST, ROOT } from "../support/server.js";
import { expect, packaged, play, run, snippets, started, test, unzip, win, write } from "./support.js";

const SMALL = 'rows="4" cols="4" kinds="4"';
const [, VERSION] = /^version = "(.*)"/m.exec(readFileSync(join(ROOT, "Cargo.toml"), "utf8"));

function expectCredits(...paths) {
  const text = paths.map((path) => readFileSync(path, "utf8")).join();
  for (const words of ["MIT", "Twemoji", "creativecommons.org/licenses/by/4.0"]) {
    expect(text.includes(words), words).toBe(true);
  }
}

test("the site zip plays a whole game under a sub-path", async ({ page, folder, serve }) => {
  expect(unzip("lianliankan-site.zip", join(folder, "a b/连连看")).sort()).toEqual([
    ...(await readFolder(DIST)).keys(),
  ]);
  expectCredits(join(folder, "a b/连连看/NOTICE.txt"));
  await page.goto(`${await serve(folder)}a b/连连看/?preset=small`);
  await win(page);
});

test("the site, opened from a disk, names the file to open instead", async ({ page }) => {
  await page.goto(String(pathToFileURL(join(DIST, "index.html"))));
  await expect(page.getByRole("alert")).toContainText("open lianliankan.html");
  await expect(page.getByText("Loading…")).toHaveCount(0);
});

test("embed.js needs no other file, on another origin or in a GBK page", async ({ page, folder, serve }) => {
  write(join(folder, "host/embed.js"), readFileSync(join(DIST, "embed.js")));
  expectCredits(join(folder, "host/embed.js"));
  expect(isAscii(readFileSync(join(DIST, "embed.js")))).toBe(true);
  const script = `<script src="${await serve(join(folder, "host"))}embed.js"></script>`;
  const body = `<meta charset="gbk">${script}<lianliankan-game lang="zh" ${SMALL}></lianliankan-game>`;
  write(join(folder, "course/index.html"), `<!doctype html>${body}`);
  await page.goto(await serve(join(folder, "course")));
  await expect(page.getByRole("button", { name: "菜单" })).toBeVisible();
  await win(page);
});

test("the single file plays from disk, resumes, and asks for nothing else", async ({ page, folder }) => {
  const file = join(folder, "game.html");
  copyFileSync(packaged("lianliankan.html"), file);
  expectCredits(file);
  const url = `${pathToFileURL(file)}?rows=4&cols=4&kinds=4`;
  const requested = new Set();
  page.on("request", (request) => requested.add(request.url()));
  await page.goto(url);
  const { board } = await play(page, 2);
  await page.reload();
  expect((await started(page)).board).toEqual(board);
  await win(page);
  expect([...requested]).toEqual([url]);
});

test.describe("the npm tarball", () => {
  const readme = snippets("www/packages/npm/README.md");

  test.beforeEach(({ folder }) => {
    write(join(folder, "package.json"), '{"type": "module"}');
    run(folder, "npm", "install", "--offline", "--no-audit", packaged(`lianliankan-${VERSION}.tgz`));
  });

  test("plays a game in Node", ({ folder }) => {
    expectCredits(join(folder, "node_modules/lianliankan/NOTICE.txt"));
    write(join(folder, "play.js"), readme.node);
    expect(run(folder, "node", "play.js").trim()).toBe("won");
  });

  test("plays a game in a page, whose exports work on the element's game", async ({
    page,
    folder,
    serve,
  }) => {
    const imports = {
      lianliankan: "./node_modules/lianliankan/lianliankan.js",
      "lianliankan/element": "./node_modules/lianliankan/element.js",
    };
    const map = `<script type="importmap">${JSON.stringify({ imports })}</script>`;
    write(
      join(folder, "index.html"),
      `<!doctype html>${map}<body><script type="module">${readme.page}</script>`,
    );
    const logged = page.waitForEvent("console", (line) => line.type() === "log");
    await page.goto(await serve(folder));
    expect((await (await logged).args()[0].jsonValue())[0]).toHaveLength(4);
    await win(page);
  });

  test("has types for the exports, the element and the global", ({ folder }) => {
    write(
      join(folder, "use.ts"),
      `${readme.page}
      import "lianliankan/embed.js";
      document.addEventListener("lianliankan-won", (event) => event.detail.state.score.toFixed());
      await Lianliankan.ready;
      // @ts-expect-error: no such gravity
      Lianliankan.new_game({ gravity: "sideways" });
      // @ts-expect-error: no such field
      board.state?.points;`,
    );
    const compilerOptions = { strict: true, noEmit: true, module: "nodenext", target: "es2022" };
    write(join(folder, "tsconfig.json"), JSON.stringify({ compilerOptions, files: ["use.ts"] }));
    expect(run(folder, "node", join(ROOT, "node_modules/typescript/bin/tsc"))).toBe("");
  });
});
