import assert from "node:assert/strict";
import { test } from "node:test";
import { fixture, moves, new_game, state, trace } from "./engine.js";

const lengthOf = (path) =>
  path.slice(1).reduce((sum, [r, c], at) => sum + Math.abs(r - path[at][0]) + Math.abs(c - path[at][1]), 0);

test("both finders give the reference turns and length for every legal move", () => {
  let checked = 0;
  for (const { board, moves: legal } of JSON.parse(fixture("cases/connections.json"))) {
    const game = new_game({ board });
    for (const [r1, c1, r2, c2, turns, length] of legal) {
      for (const finder of ["bfs", "scan"]) {
        const { steps, path } = trace(game, [r2, c2], [r1, c1], finder);
        assert.ok(steps.length > 0);
        assert.equal(String([path[0], path.at(-1)]), String([r2, c2, r1, c1]));
        assert.deepEqual([path.length - 2, lengthOf(path)], [turns, length]);
        checked++;
      }
    }
    game.free();
  }
  assert.ok(checked > 100);
});

test("a pair that cannot be matched has steps but no path, and nothing changes", () => {
  const game = new_game({ board: "1 2 3\n2 1 3" });
  const before = [state(game).board, moves(game)];
  for (const finder of ["bfs", "scan"]) {
    for (const b of ["1 1", "0 1"]) {
      const { steps, path } = trace(game, [0, 0], b.split(" ").map(Number), finder);
      assert.equal(path, null);
      assert.deepEqual(JSON.parse(JSON.stringify(steps)), steps);
      assert.ok(steps.length > 0);
    }
  }
  assert.deepEqual([state(game).board, moves(game)], before);
});

test("bad arguments throw coded errors", () => {
  const game = new_game({ board: "1 0 1" });
  const [tile, twin] = [
    [0, 0],
    [0, 2],
  ];
  for (const [code, ...call] of [
    ["bad_game", {}, tile, twin, "bfs"],
    ["bad_cell", game, tile, tile, "bfs"],
    ["bad_cell", game, tile, [0, 1], "bfs"],
    ["bad_cell", game, [-1, 0], twin, "scan"],
    ["bad_cell", game, tile, [1e12, 0], "bfs"],
    ["bad_cell", game, null, twin, "bfs"],
    ["bad_coordinate", game, [0, Number.NaN], twin, "bfs"],
    ["bad_option", game, tile, twin, "dfs"],
    ["bad_option", game, tile, twin],
  ]) {
    assert.throws(() => trace(...call), { code });
  }
  assert.deepEqual(trace(game, tile, twin, "bfs").path, [tile, twin]);
});
