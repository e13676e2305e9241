import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { expect } from "@playwright/test";
import { unzipSync } from "fflate";
import init, { hint, new_game } from "../../../dist/lianliankan.js";
import { test as base } from "../support/seeded.js";
import { DIST, ROOT, startServer } from "../support/server.js";

export { expect };

export const test = base.extend({
  /** An empty folder outside the checkout. */
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
  folder: async ({}, use) => {
    const folder = mkdtempSync(join(tmpdir(), "lianliankan-"));
    await use(folder);
    rmSync(folder, { recursive: true });
  },
  /** Serves a folder and resolves to its URL. The test fails if a page asks any other host for anything. */
  serve: async ({ context }, use) => {
    const servers = [];
    const requested = [];
    context.on("request", (request) => requested.push(request.url()));
    await use(async (folder, options) => {
      servers.push(await startServer({ mounts: { "/": folder }, ...options }));
      return servers.at(-1).url;
    });
    await Promise.all(servers.map((server) => server.close()));
    const isForeign = (url) => /^http/.test(url) && !servers.some((server) => url.startsWith(server.url));
    expect(requested.filter(isForeign)).toEqual([]);
  },
});

export function packaged(name) {
  const path = join(ROOT, "target/package", name);
  if (!existsSync(path)) throw new Error(`There is no ${name}: run \`cargo xtask package\`.`);
  return path;
}

export function write(path, contents) {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, contents);
}

/** Returns the names of the files. */
export const unzip = (name, folder) => unzipFile(packaged(name), folder);

export function unzipFile(path, folder) {
  const files = unzipSync(readFileSync(path));
  for (const [file, bytes] of Object.entries(files)) write(join(folder, file), bytes);
  return Object.keys(files);
}

/** The fenced blocks of a Markdown file, by the word that follows their language. */
export function snippets(path) {
  const blocks = readFileSync(join(ROOT, path), "utf8").matchAll(/^```\w+ ?(.*)\n([\s\S]*?)^```$/gm);
  return Object.fromEntries(Array.from(blocks, ([, name, text]) => [name, text]));
}

/** Runs a program that may be a `.cmd` file on Windows. */
export const run = (cwd, program, ...args) =>
  execFileSync(program, args, { cwd, encoding: "utf8", shell: process.platform === "win32" });

/** `scope` is a page or a frame locator. */
export const board = (scope) => scope.locator("lianliankan-game");

export const stateOf = (scope) => board(scope).evaluate((game) => game.state);

const cells = (scope) => board(scope).locator("[role=gridcell]");

export async function started(scope) {
  await expect(cells(scope).first()).toBeVisible();
  return stateOf(scope);
}

/** Clicks pairs that are worked out here, so that the game in the page counts as unassisted. */
export async function play(scope, pairs = Number.POSITIVE_INFINITY) {
  await init({ module_or_path: readFileSync(join(DIST, "lianliankan_bg.wasm")) });
  let state = await started(scope);
  for (let played = 0; played < pairs && state.remaining > 0; played++) {
    const { a, b } = hint(new_game({ board: state.board, gravity: state.gravity }));
    for (const [row, col] of [a, b]) {
      // Only the first click waits for the board to be in view and still: that costs frames each time.
      await cells(scope)
        .nth(row * state.cols + col)
        .click({ force: played > 0 });
    }
    const { remaining } = state;
    state = await stateOf(scope);
    expect(state.remaining).toBe(remaining - 2);
  }
  return state;
}

export const win = async (scope) => expect((await play(scope)).status).toBe("won");
