// The site zip, the single file and the npm tarball, each outside the checkout.
import { isAscii } from "node:buffer";
import { copyFileSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { readFolder } from "../../../www/build/folders.js";
import { languageOfPart } from "../../../www/src/shell/release/marks.js";
import { DIST, ROOT, startServer } from "../support/server.js";
import {
  board,
  expect,
  packaged,
  play,
  run,
  snippets,
  started,
  stateOf,
  test,
  unzip,
  win,
  write,
} from "./support.js";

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
  await page.goto(`${await serve(folder)}a b/连连看/?rows=4&cols=4&kinds=4`);
  await win(page);
});

test("the site, opened from a disk, names the file to open instead", async ({ page }) => {
  await page.goto(String(pathToFileURL(join(DIST, "index.html"))));
  await expect(page.getByRole("alert")).toContainText("open lianliankan.html");
  await expect(page.getByText("Loading…")).toHaveCount(0);
});

for (const locale of ["en-US", "zh-CN"]) {
  test.describe(locale, () => {
    test.use({ locale });

    test("index.html itself asks for all that a first visit needs but its words, which do not wait for the module", async ({
      page,
      serve,
    }) => {
      const asked = [];
      // It cannot know the language.
      const words = page.waitForRequest((request) => Boolean(languageOfPart(request.url())));
      await page.route("**/game_bg*", (route) => words.then(() => route.continue()));
      await page.goto(await serve(DIST, { intercept: ({ url }) => void asked.push(url.slice(1)) }));
      await started(page);
      await expect(page.locator(".backdrop > *").first()).toBeAttached();
      await page.waitForLoadState("networkidle");
      const html = readFileSync(join(DIST, "index.html"), "utf8");
      expect(asked.filter((name) => name && !html.includes(`"${name}"`))).toEqual([
        expect.stringMatching(/^parts\/words\.[\w-]+\.first-/),
      ]);
      expect(asked).toEqual([...new Set(asked)]);
    });
  });
}

test.describe("element.js", () => {
  /** A board far down a course's page, with the game in a folder of another origin. */
  async function openCourse(page, serve) {
    const asked = [];
    const host = await serve(undefined, {
      mounts: { "/games/": DIST },
      headers: { "Access-Control-Allow-Origin": "*" },
      intercept: ({ url }) => void asked.push(url),
    });
    const html = `<!doctype html><script type="module" src="${host}games/element.js?v=2"></script>
      <div style="height: 3000px"></div><lianliankan-game ${SMALL}></lianliankan-game>`;
    await page.goto(await serve(undefined, { files: new Map([["index.html", html]]) }));
    await page.waitForLoadState("networkidle");
    expect(asked).toEqual(["/games/element.js?v=2"]);
    return { host, asked };
  }

  test("waits at its full size until a board nears the viewport, then plays", async ({ page, serve }) => {
    const { host, asked } = await openCourse(page, serve);
    const { width, height } = await board(page).boundingBox();
    await board(page).scrollIntoViewIfNeeded();
    await started(page);
    expect(await board(page).boundingBox()).toMatchObject({ width, height });
    expect(asked.filter((url) => url.endsWith(".wasm"))).toEqual([expect.stringContaining("/game_bg")]);
    await win(page);
    for (const name of ["Menu", "Embed"]) await page.getByRole("button", { name, exact: true }).click();
    await expect(page.getByLabel("Snippet")).toHaveValue(
      RegExp(`^<script type="module" src="${host}games/element.js"`),
    );
    await expect(page.getByLabel("One large script")).toHaveValue(
      RegExp(`^<script src="${host}games/embed.js"`),
    );
  });

  test("loads when `ready` is read", async ({ page, serve }) => {
    await openCourse(page, serve);
    expect(await board(page).evaluate((game) => game.ready.then(() => game.state.remaining))).toBe(16);
  });
});

test("embed.js needs no other file, on another origin or in a GBK page", async ({ page, folder, serve }) => {
  write(join(folder, "host/embed.js"), readFileSync(join(DIST, "embed.js")));
  expectCredits(join(folder, "host/embed.js"));
  expect(isAscii(readFileSync(join(DIST, "embed.js")))).toBe(true);
  const script = `<script src="${await serve(join(folder, "host"))}embed.js"></script>`;
  const body = `<meta charset="gbk">${script}<lianliankan-game lang="zh" ${SMALL}></lianliankan-game>`;
  write(join(folder, "course/index.html"), `<!doctype html>${body}`);
  await page.goto(await serve(join(folder, "course")));
  await expect(page.getByRole("button", { name: "暂停" })).toBeVisible();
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
  // A worker starts from the file's own text.
  expect([...requested].filter((address) => !address.startsWith("blob:"))).toEqual([url]);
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
    await play(page, 2);
    await board(page).evaluate(async ({ game }) => {
      const { click, solve } = await import("lianliankan");
      for (const [r1, c1, r2, c2] of solve(game).moves) {
        click(game, r1, c1);
        click(game, r2, c2);
      }
    });
    await expect(board(page).locator(".card")).toBeVisible();
    expect((await stateOf(page)).status).toBe("won");
  });

  const VITE = {
    async "Vite's build"(options) {
      await (await import("vite")).build(options);
      return startServer({ mounts: { "/": join(options.root, "dist") } });
    },
    async "Vite's development server"(options) {
      const server = await (await import("vite")).createServer({
        ...options,
        server: { host: "127.0.0.1", port: 0 },
      });
      await server.listen();
      return { url: server.resolvedUrls.local[0], close: () => server.close() };
    },
  };
  for (const [name, start] of Object.entries(VITE)) {
    test(`loads on demand under ${name}`, async ({ page, folder }) => {
      write(
        join(folder, "main.js"),
        readme.page.replace("const board", "await new Promise((go) => (window.go = go));\n$&"),
      );
      write(join(folder, "index.html"), '<!doctype html><body><script type="module" src="main.js"></script>');
      const site = await start({ root: folder, logLevel: "error" });
      try {
        const asked = [];
        page.on("request", (request) => asked.push(request.url()));
        await page.goto(site.url);
        await page.waitForFunction(() => window.go);
        expect(asked.filter((url) => /element-app|\.wasm/.test(url))).toEqual([]);
        const logged = page.waitForEvent("console", (line) => line.type() === "log");
        await page.evaluate(() => window.go());
        expect((await (await logged).args()[0].jsonValue())[0]).toHaveLength(4);
        await play(page, 1);
        expect(asked.filter((url) => /\/(lab|mahjong)[-_]/.test(url))).toEqual([]);
      } finally {
        await site.close();
      }
    });
  }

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
