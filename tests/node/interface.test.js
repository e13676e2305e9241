import assert from "node:assert/strict";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import {
  click,
  fixture,
  hint,
  load,
  moves,
  new_game,
  pause,
  redo,
  restart,
  resume,
  save,
  shuffle,
  solve,
  state,
  undo,
} from "./engine.js";

const takeAGame = [state, moves, hint, shuffle, undo, redo, pause, resume, restart, solve, save];
const play = (game, [r1, c1, r2, c2]) => [click(game, r1, c1), click(game, r2, c2)][1];
const frozen = (game) => ({ ...state(game), elapsed_ms: 0 });
const refuses = (code, act, cause = /./) =>
  assert.throws(
    act,
    (error) => error instanceof Error && error.code === code && cause.test(error.message),
    `${code}: ${act}`,
  );

test("results are plain objects of the documented shape", () => {
  const game = new_game({ board: [[1, 2, 1, 2]], gravity: "left" });
  assert.deepEqual(click(game, 0, 2), { type: "selected" });
  const start = {
    rows: 1,
    cols: 4,
    board: [[1, 2, 1, 2]],
    gravity: "left",
    status: "playing",
    score: 0,
    remaining: 4,
    elapsed_ms: 0,
    stones: [],
    ice: [],
    ring: true,
    turns: 2,
    faces: null,
    round: null,
    rounds: null,
  };
  assert.deepEqual(frozen(game), { ...start, selected: [0, 2] });
  assert.deepEqual(moves(game).map(String), ["0,0,0,2", "0,1,0,3"]);
  const { path, ...rest } = click(game, 0, 0);
  assert.deepEqual(rest, { type: "matched", shuffled: false });
  assert.deepEqual([path.length, path[0], path[3]], [4, [0, 2], [0, 0]]);
  const [a, b] = [0, 1].map((col) => [0, col]);
  assert.deepEqual(hint(game), { a, b, path: [a, b], safe: true });
  assert.deepEqual(solve(game), { type: "winnable", moves: [[0, 0, 0, 1]] });
  play(game, [0, 0, 0, 1]);
  assert.deepEqual([state(game).status, state(game).selected, hint(game)], ["won", null, null]);
  const acts = [shuffle, redo, pause, undo, pause, pause, resume, resume, redo, restart, undo, shuffle];
  assert.equal(acts.map((act) => Number(act(game))).join(""), "000110101101");
});

test("seeds deal what they always have, as they do natively", () => {
  for (const { options, board } of JSON.parse(fixture("deals.json"))) {
    assert.deepEqual(state(new_game(options)).board, board, JSON.stringify(options));
  }
  assert.notDeepEqual(state(new_game()).board, state(new_game()).board);
});

test("the solver matches the reference cases, and admits a spent budget", () => {
  for (const { board, gravity, winnable } of JSON.parse(fixture("cases/solver.json"))) {
    assert.equal(solve(new_game({ board, gravity })).type, winnable ? "winnable" : "unwinnable");
  }
  const { board } = state(new_game({ preset: "expert", seed: "budget" }));
  assert.deepEqual(solve(new_game({ board }), { nodes: 1 }), { type: "unknown" });
});

test("`empty` and `stone` name the symbols of board text, and of rows", () => {
  for (const { text, options, reads } of JSON.parse(fixture("cases/symbols.json"))) {
    const { board, stones } = state(new_game({ board: text, ...options }));
    const kinds = [...new Set(board.flat().filter(Boolean))];
    const signs = board.map((row) => row.map((kind) => (kind ? "abcd"[kinds.indexOf(kind)] : ".")));
    for (const [row, col] of stones) signs[row][col] = "*";
    assert.deepEqual(
      signs.map((row) => row.join("")),
      reads,
      text,
    );
  }
  const { board, stones } = state(new_game({ board: [[1, -1, 9, 1]], stone: -1, empty: 9 }));
  assert.deepEqual([board, stones], [[[1, 0, 0, 1]], [[0, 1]]]);
  assert.throws(() => new_game({ stone: "#" }), { code: "missing_option" });
  assert.throws(() => new_game({ board: "1 1", stone: "x", empty: "x" }), { code: "conflicting_options" });
  for (const empty of ["", ",", 0.5, null, []])
    assert.throws(() => new_game({ board: "1 1", empty }), { code: "bad_option" });
});

test("boards come as text, typed arrays, or rows whose empty cell is -1", () => {
  const expected = [[1, 0, 3]];
  for (const options of [
    { board: "A.c" },
    { board: [new Uint8Array([1, 0, 3])] },
    { board: [[0, -1, 2]], empty: -1 },
    { board: "0 -1 2", empty: -1 },
  ]) {
    assert.deepEqual(state(new_game(options)).board, expected);
  }
  assert.equal(state(new_game({ board: "1 2\n2 1" })).status, "stuck");
});

test("bad options name their cause", () => {
  refuses("unknown_option", () => new_game({ colums: 4 }), /colums/);
  refuses("bad_option", () => new_game({ preset: "huge" }), /huge.*small/);
  refuses("bad_option", () => new_game({ gravity: "sideways" }), /sideways/);
  refuses("bad_option", () => new_game({ rows: Number.NaN, cols: 2 }), /rows.*NaN/);
  refuses("bad_size", () => new_game({ rows: 51, cols: 2 }), /51/);
  refuses("bad_size", () => new_game({ board: new Array(2 ** 31) }));
  refuses("bad_size", () => new_game({ board: [] }));
  refuses("bad_size", () => new_game({ rows: 2, cols: -1 }), /cols.*-1/);
  refuses("odd_tiles", () => new_game({ rows: 3, cols: 3, kinds: 1 }), /9/);
  refuses("bad_kinds", () => new_game({ rows: 2, cols: 2, kinds: 3 }), /1 to 2/);
  refuses("ragged_board", () => new_game({ board: [[1, 1], [1]] }));
  refuses("bad_tile", () => new_game({ board: [[1, 100]] }), /\[0, 1\].*100/);
  refuses("bad_tile", () => new_game({ shape: [[1, 2]] }));
  refuses("conflicting_options", () => new_game({ preset: "small", rows: 2, cols: 2 }));
  refuses("missing_option", () => new_game({ empty: -1 }));
  refuses("too_long", () => new_game({ board: "1".repeat(1_000_001) }));
  refuses("too_long", () => load("连".repeat(400_000)));
});

test("no value in any place gives an uncoded error or harms the game", () => {
  const game = new_game({ preset: "small", seed: "sturdy" });
  const before = frozen(game);
  const loop = {};
  loop.loop = loop;
  const freed = new_game();
  freed.free();
  const hostile = {
    get rows() {
      throw new Error("getter");
    },
  };
  const values = [
    null,
    true,
    1.5,
    -1e99,
    Number.NaN,
    10n,
    "",
    "\ud800",
    Symbol("s"),
    [[null]],
    [1],
    loop,
    () => {},
    Object.create(null),
    freed,
    hostile,
  ];
  const names = [
    "preset",
    "rows",
    "cols",
    "kinds",
    "shape",
    "board",
    "empty",
    "gravity",
    "seed",
    "on_stuck",
    "pairs",
    "per_round",
    "round",
  ];
  for (const value of values) {
    const mustFail = [
      () => load(value),
      () => solve(game, { nodes: value }),
      () => click(game, [value], 0),
      () => click(game, 0, [value]),
    ];
    for (const act of takeAGame) mustFail.push(() => act(value));
    for (const act of mustFail) assert.throws(act, (error) => typeof error.code === "string", `${act}`);
    for (const options of [value, ...names.map((name) => ({ [name]: value }))]) {
      try {
        new_game(options).free();
      } catch (error) {
        assert.match(error.code, /^[a-z_]+$/);
      }
    }
  }
  for (const value of [Number.NaN, 0.5, "0", undefined, Infinity])
    refuses("bad_coordinate", () => click(game, value, 0));
  assert.deepEqual(click(game, 2 ** 32, 0), { type: "ignored" });
  assert.deepEqual(frozen(game), before);
  assert.equal(play(game, moves(game)[0]).type, "matched");
});

test("a save brings back the position, the history and the clock", async () => {
  const game = new_game({ preset: "shisen", gravity: "inward" });
  for (let n = 0; n < 3; n++) play(game, moves(game)[0]);
  undo(game);
  await sleep(20);
  pause(game);
  const loaded = load(save(game));
  assert.ok(state(game).elapsed_ms >= 15);
  assert.deepEqual(state(loaded), state(game));
  for (const act of [resume, redo, undo, undo]) assert.ok(act(game) && act(loaded));
  assert.deepEqual(frozen(loaded), frozen(game));
  refuses("cut_save", () => load(save(game).slice(0, -20)));
});
