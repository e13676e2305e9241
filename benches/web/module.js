// The public module alone, in Node.
import { readFileSync } from "node:fs";
import { catalogue, initSync } from "#modules/game.js";
import { click, load, memory, new_game, save, shuffle, solve } from "../../tests/node/engine.js";

initSync({ module: readFileSync(new URL(import.meta.resolve("#modules/game_bg.wasm"))) });
const { presets, gravities } = catalogue();

function time(job) {
  const start = performance.now();
  job();
  return performance.now() - start;
}

const median = (values) => values.sort((a, b) => a - b)[values.length >> 1];

function win(game) {
  for (const [r1, c1, r2, c2] of solve(game).moves) {
    click(game, r1, c1);
    click(game, r2, c2);
  }
}

/** First, while nothing else has grown the memory. */
export function games() {
  const play = (count) => {
    for (let n = 0; n < count; n++) {
      const game = new_game({ gravity: gravities[n % gravities.length] });
      win(game);
      load(save(game)).free();
      game.free();
    }
    return memory.buffer.byteLength / 1024;
  };
  const [before, after] = [play(100), play(1000)];
  return [
    ["Module memory before and after 1,000 games", `${before} KB, ${after} KB`, "flat", after === before],
  ];
}

export function speedOfDeals() {
  const slowest = (sizes, runs) => {
    const deal = (options) =>
      median(
        Array.from({ length: runs }, (_, n) => time(() => new_game({ ...options, seed: `${n}` }).free())),
      );
    return Math.max(...sizes.flatMap((size) => gravities.map((gravity) => deal({ ...size, gravity }))));
  };
  const preset = slowest(
    presets.map(({ name }) => ({ preset: name })),
    15,
  );
  const largest = slowest([{ rows: 50, cols: 50, kinds: 42 }], 3);
  return [
    ["Winnable deal in wasm, slowest preset and gravity", `${preset.toFixed(1)} ms`, "5 ms", preset <= 5],
    ["Winnable deal in wasm, 50x50, slowest gravity", `${largest.toFixed(0)} ms`, "500 ms", largest <= 500],
  ];
}

export function speedOfLoading() {
  const game = new_game({ rows: 50, cols: 50, kinds: 42, gravity: "inward", seed: "long" });
  for (let n = 0; n < 320; n++) shuffle(game);
  win(game);
  const text = save(game);
  const spent = median([0, 1, 2].map(() => time(() => load(text).free())));
  return [
    [
      `Loading a 50x50 save with 320 shuffles (${Math.round(text.length / 1000)} KB) in wasm`,
      `${spent.toFixed(0)} ms`,
      "under 1 s",
      spent < 1000,
    ],
  ];
}

/** wasm_moves.rs, which `cargo xtask bench` compiles with the page's profile. */
export function speedOfMoves() {
  const bytes = readFileSync(
    new URL("../../target/probe/wasm32-unknown-unknown/web/examples/wasm_moves.wasm", import.meta.url),
  );
  const unused = new Proxy({}, { get: () => new Proxy({}, { get: () => () => {} }) });
  const { exports } = new WebAssembly.Instance(new WebAssembly.Module(bytes), unused);
  const positions = exports.prepare();
  const [bfs, masks] = [exports.by_bfs, exports.by_masks].map(
    (job) => (1000 * Math.min(...[1, 2, 3, 4, 5, 6, 7].map(() => time(job)))) / positions,
  );
  const agree = exports.by_bfs() === exports.by_masks();
  const measured = `${(bfs / masks).toFixed(0)}x (${bfs.toFixed(0)} µs against ${masks.toFixed(1)} µs)`;
  return [["All legal moves against BFS per pair, in wasm", measured, "the same moves", agree]];
}
