// The functions that the page calls, and terrain through the public ones. The rules are tested natively.
import assert from "node:assert/strict";
import { test } from "node:test";
import { parseOptions, spellOut, trimSave } from "../../www/src/engine/engine.js";
import { Game } from "../../www/src/engine/game.js";
import { dailyTwist, levelAfter, levelShape } from "../../www/src/engine/progress.js";
import * as wasm from "./engine.js";
import { playWell } from "./game.js";

const open = (rules, save) => new Game(rules, save);
const act = (game, action) => game.dispatch(action).reply;
const snapshot = (game) => game.snapshot;

test("attributes become options, in the order that stored games are found by", () => {
  const attributes = { seed: " 7", empty: "-1", lang: "zh", rows: " 08 ", cols: "x", preset: "small" };
  assert.equal(
    JSON.stringify(parseOptions(attributes)),
    '{"preset":"small","rows":8,"cols":"x","empty":-1,"seed":" 7"}',
  );
  const read = (name, text) => JSON.stringify(parseOptions({ [name]: text })[name]);
  for (const text of ["01 11", "[[0, 1],\n[1, 1]]", "0 1\r\n1 1\r\n", "0,1;1,1", "01/11"])
    assert.equal(read("shape", text), "[[0,1],[1,1]]");
  for (const text of ["[[0,10],[2,4]]", "0,10 2,4", "0 10; 2 4"])
    assert.equal(read("stones", text), "[[0,10],[2,4]]");
  for (const text of ["1,2,3", "-1,2", "1.5", "many"]) assert.equal(read("ice", text), JSON.stringify(text));
  assert.deepEqual(parseOptions({ stones: "6", ice: "[]", ring: "false", turns: "any" }), {
    stones: 6,
    ice: [],
    ring: false,
    turns: "any",
  });
});

test("spelled-out options deal the same game every time", () => {
  const { seed, ...turned } = spellOut({ preset: "small", gravity: "up" }, true);
  assert.equal(JSON.stringify(turned), '{"rows":10,"cols":8,"kinds":8,"gravity":"up"}');
  assert.match(seed, /^\d+$/);
  assert.deepEqual(spellOut({ seed }, true), { rows: 10, cols: 12, kinds: 10, seed });
  assert.equal(spellOut({ ice: [[0, 11]] }, true).cols, 12);
  assert.deepEqual(spellOut({ board: "1 1" }, true), { board: "1 1" });
  assert.ok(spellOut({ board: "1 1 0", stones: 1 }, true).seed);
});

test("terrain travels through state, saves and the first board's options", () => {
  const rules = { gravity: "left", on_stuck: "wait", ring: false, turns: "any" };
  const game = wasm.new_game({ preset: "small", seed: "terrain", stones: 6, ice: 9, ...rules });
  const { board, stones, ice, ring, turns } = wasm.state(game);
  assert.deepEqual([stones.length, ice.length, ring, turns], [6, 9, false, "any"]);
  assert.ok(stones.every(([row, col]) => board[row][col] === 0));
  assert.deepEqual(
    [wasm.click(game, ...ice[0]), wasm.click(game, ...stones[0])].map(({ type }) => type),
    ["frozen", "deselected"],
  );
  playWell({ exported: game, snapshot: {} }, 5);
  const loaded = open({ mode: "puzzle" }, wasm.save(game));
  assert.deepEqual(loaded.handle.first_options(), { board, stones, ice, ...rules });
  assert.deepEqual(wasm.state(wasm.new_game(loaded.handle.first_options())).ice, ice);
  playWell(loaded);
  assert.equal(wasm.state(loaded.exported).status, "won");
});

test("an error never offers a value that is refused", () => {
  for (const [run, expected] of [
    [() => wasm.new_game({ kinds: -1 }), "1–42"],
    [() => wasm.new_game({ kinds: "many" }), "1–42"],
    [() => wasm.new_game({ rows: 1.5, cols: 2 }), "1–50"],
    [() => wasm.new_game({ turns: 0 }), '1–9, "any"'],
    [() => wasm.new_game({ ring: "false" }), "true, false"],
    [() => wasm.new_game({ stones: [[1]] }), "0, 1, 2, …; [[row, col], …]"],
    [() => open({ mode: "journey", level: 0 }), "1–999999"],
    [() => open({ mode: "countdown", seconds: 0 }), "10–3600"],
    [() => open({ mode: "daily", date: "2027-02-29" }), "YYYY-MM-DD"],
  ])
    assert.throws(
      run,
      ({ code, message }) => code === "bad_option" && message.endsWith(`Expected: ${expected}.`),
    );
});

test("a number too large for the module is never taken for another", () => {
  assert.throws(
    () => wasm.new_game({ stones: [[1e12, 0]] }),
    ({ message }) => message.includes("[1000000000000,0]"),
  );
  const game = wasm.new_game({ board: "1 3000000000 1", empty: 3e9 });
  assert.deepEqual(wasm.state(game).board, [[1, 0, 1]]);
});

test("a snapshot tells of items, stars and the result", () => {
  const game = open({ mode: "journey", level: 25, slot: "ignored" });
  playWell(game, 8);
  const { items, stars, can, goal } = snapshot(game);
  assert.deepEqual(items, {
    hint: 1,
    freeze: 1,
    hammer: 0,
    shuffle: 0,
    hammer_raised: false,
  });
  assert.deepEqual(
    [stars.in_reach, stars.at_stake, can.freeze, can.hammer],
    [3, ["undo", "open_lab"], true, false],
  );
  assert.deepEqual(goal, { type: "clear", done: 16, total: 48, kinds: 0 });
  assert.ok(act(game, { type: "use", item: "freeze" }) && game.clock().freeze_left_ms > 0);
  playWell(game);
  const { record, stars: earned, day, ghost } = snapshot(game).result;
  assert.deepEqual([record, earned, day, ghost], ["journey/25//alone", 3, null, "level-25"]);

  const replay = open({ mode: "replay" }, game.write("replay"));
  assert.ok(act(replay, { type: "seek", position: 9 }) && !act(replay, { type: "hint" }));
  assert.deepEqual([snapshot(replay).log_length, snapshot(replay).items.freeze], [25, 0]);
});

test("the map shows each level in the shape that is dealt", () => {
  for (let level = 1; level < 120 || level > 1e6; level = levelAfter(level)) {
    const { board } = snapshot(open({ mode: "journey", level })).state;
    const shape = levelShape(level);
    assert.deepEqual([shape.length, shape[0].length], [board.length, board[0].length]);
    assert.ok(board.every((row, r) => row.every((kind, c) => kind === 0 || "o*".includes(shape[r][c]))));
  }
  assert.deepEqual(["2026-12-29", "2027-01-05"].map(dailyTwist), [null, "stones"]);
});

test("the guide is there only on the first visit's board, for three matches", () => {
  const game = open({ mode: "guided" });
  for (const [index, lesson] of ["straight", "corner", "outside"].entries()) {
    const { guide } = snapshot(game);
    assert.deepEqual([guide.step, guide.lesson, act(game, { type: "guide" })], [index + 1, lesson, true]);
    for (const cell of guide.cells) act(game, { type: "pick", cell });
  }
  assert.deepEqual([snapshot(game).guide, snapshot(open({ mode: "countdown" })).guide], [null, null]);
});

test("a save of either version is trimmed of what a chat ran into it", () => {
  for (const ring of [true, false]) {
    const text = wasm.save(wasm.new_game({ rows: 2, cols: 2, seed: "", ring }));
    assert.ok(text.startsWith(ring ? "llk1." : "llk2."));
    for (const tail of ["", ").", "。快来", "abc.def"]) assert.equal(trimSave(text + tail), text);
    assert.equal(trimSave(text.slice(0, -1)), text.slice(0, -1));
  }
});
